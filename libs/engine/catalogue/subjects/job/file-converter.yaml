raisedBy: convert, converts, converter, converting, conversion, transcod*
unless: unit converter, currency, temperature, conversion rate, celsius
implies: [script]
decisions:
  - topic: file-converter-formats
    text: Which input and output formats are involved?
    options: []
    why: Each pair of formats needs its own library.
    category: scope
    settledBy:
      to pdf, to json, to csv, to html, to png, to jpg, to mp3, to mp4, to markdown, to excel,
      to webp, to text, to xml, to yaml, to word
    unless: into
  - topic: file-converter-batch
    text: Is it one file at a time or many?
    options:
      - A single file
      - A whole folder, in a batch
    why: Batches need progress and error reports.
    category: scope
    settledBy: batch, folder, directory, bulk, series, multiple
    unless: all
  - topic: file-converter-fidelity
    text: What must be preserved in the conversion?
    options: [Layout and formatting, Quality, Metadata, Nested structure and data types]
    multiple: true
    why: Some formats cannot hold all of it.
    settledBy: preserv*, lossless
    unless: csv, json, xml, yaml, audio, video, mp3, mp4, wav
  - topic: file-converter-structure
    text: How should data types and nested values be handled?
    options:
      - Detect numbers and dates, and flatten nesting
      - Keep everything as text
      - Follow a schema that I supply
    recommended: Detect numbers and dates, and flatten nesting
    why: Guessing types turns a postcode such as 01234 into a number.
    settledBy: schema, flatten*
    when: csv, json, xml, yaml
  - topic: file-converter-quality
    text: Which quality settings should the output have?
    options:
      - Keep the original quality
      - Smaller files, at a lower bitrate or resolution
    recommended: Keep the original quality
    why: Quality trades against file size.
    settledBy: lossless, kbps, bitrate
    when: audio, video, image, photo, mp3, mp4, wav, png, jpg
  - topic: file-converter-styling
    text: How should the result be styled?
    options:
      - Plain, with no styling
      - With a default stylesheet
      - With my own CSS or template
    recommended: Plain, with no styling
    why: Styling is not part of the source.
    settledBy: css, template
    when: to html, markdown to pdf
  - topic: file-converter-originals
    text: Where should the output go?
    options: [A separate folder, Beside the originals, In place of the originals]
    recommended: A separate folder
    why: Replacing the originals cannot be undone.
    settledBy: overwrit*, output folder, stdout
  - topic: file-converter-invalid
    text: What should happen with input that cannot be converted?
    options: [Skip it and report it, Stop with an error]
    recommended: Skip it and report it
    why: Silent gaps are hard to notice.
    settledBy: skip*, invalid, malformed
