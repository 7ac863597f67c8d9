raisedBy: video editing, edit video, video processing, ffmpeg, trim video, merge video, compress
  video, audio processing, audio file, video file, extract audio, subtitle, transcri*, speech to
  text, text to speech, speech recognition, voice recognition, sound file, background noise, noise
  reduction
implies: [script]
decisions:
  - topic: media-processing-operations
    text: What should be done with each recording?
    options: [Trim or join, Compress, Extract or clean up the audio, Transcribe or subtitle]
    multiple: true
    why: Each step needs different tools.
    category: scope
    settledBy: trim*, merg*, compress*, extract*, transcri*, subtitle, speech, noise, convert*
  - topic: media-processing-input
    text: Which formats do the recordings come in, and how long are they?
    options: []
    why: Long recordings have to be processed in pieces.
    category: scope
    settledBy: mp3, mp4, wav, mov
  - topic: media-processing-output
    text: Which output format and quality do you need?
    options: []
    why: Quality trades against file size and time.
    settledBy: srt, vtt, 1080p, 720p, kbps
  - topic: media-processing-language
    text: Which spoken languages must it handle?
    options: [English only, Several languages]
    why: Accuracy varies by language and accent.
    settledBy: english, spanish, french, german
    when: transcri*, speech, subtitle, voice
  - topic: media-processing-timing
    text: Must it work live, or on saved files?
    options:
      - Saved files, in a batch
      - Live, in real time
    recommended: Saved files, in a batch
    why: Live processing needs streaming and faster hardware.
    category: architecture
    settledBy: live, real time, batch, folder
