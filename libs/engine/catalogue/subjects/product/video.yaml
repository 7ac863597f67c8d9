raisedBy: video streaming, video sharing, video platform, video website, video site, streaming
  platform, streaming service, youtube clone, netflix, live stream*, livestream*, video player,
  video on demand, short video, watch video, watch movie, watch film, movies online, watch tv, watch
  anime, stream movie
hintedBy: video, streaming
implies: [web-app, database]
backOffice: true
decisions:
  - topic: video-source
    text: Where do the videos come from?
    options:
      - Users upload them
      - Our staff upload them
      - Embedded from YouTube or Vimeo
      - Live streams
    why: Hosting video needs transcoding and costly bandwidth.
    category: scope
    settledBy: embed*, live
    about: upload*
  - topic: video-player
    text: Which playback controls are needed?
    options: [Quality selection, Subtitles, Playback speed, Resume where you left off]
    multiple: true
    why: Quality levels mean several copies of each video.
    settledBy: subtitle
  - topic: video-discovery
    text: How do viewers find videos?
    options: [Categories, Keyword search, Recommendations, Trending list]
    multiple: true
    why: Recommendations need viewing history.
    settledBy: search* by
    about: recommend*, search*
  - topic: video-viewers
    text: What can viewers do besides watch?
    options: [Like and comment, Save to playlists, Subscribe to channels, See watch history]
    multiple: true
    why: These need accounts.
    about: comment*, playlist
  - topic: video-access
    text: Is watching free?
    options:
      - Free
      - Free, with advertising
      - By subscription
      - Pay per video
    why: Paid video needs protected links.
    settledBy: free, subscri*, paid
