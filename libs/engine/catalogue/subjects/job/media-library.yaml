raisedBy: music library, music collection, music file, mp3 tag, id3, movie collection, photo
  library, photo collection, media library, media file, organi* my music, creat* playlist, generat*
  playlist, creat* a playlist
implies: [script]
decisions:
  - topic: media-library-source
    text: Where is the collection?
    options: [In local folders, In a streaming or cloud service]
    why: A service needs its API and your sign-in.
    category: scope
    settledBy: spotify, itunes, folder, plex
  - topic: media-library-grouping
    text: How should it be grouped?
    options: [By artist and album, By genre, By date, By mood or rating]
    why: It sets the folders or lists that are made.
    settledBy: by artist, by genre, by date
  - topic: media-library-metadata
    text: What should happen when tags are missing or wrong?
    options: [Set those files aside, Look them up online, Guess from the file name]
    recommended: Set those files aside
    why: Wrong guesses misfile things.
  - topic: media-library-changes
    text: May files be moved and renamed?
    options:
      - Yes, after a preview
      - No, only copied or listed
    recommended: Yes, after a preview
    why: Players lose track of moved files.
