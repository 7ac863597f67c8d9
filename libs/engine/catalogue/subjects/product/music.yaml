raisedBy: music, playlist, audio streaming, audio player, song, radio, audiobook, spotify, album
unless: photo album
implies: [web-app, database]
decisions:
  - topic: music-source
    text: Where does the audio come from?
    options:
      - Files that we upload
      - Users' uploads
      - A streaming service such as Spotify
      - RSS feeds
    why: Hosting other people's audio needs licences.
    category: scope
    settledBy: spotify, rss, soundcloud
    about: upload*
  - topic: music-player
    text: What should the player do?
    options:
      - Keep playing between pages
      - Queue, shuffle and repeat
      - Show lyrics or transcripts
      - Allow downloads
    multiple: true
    why: Continuous playback shapes the whole front end.
  - topic: music-discovery
    text: How do listeners find something to play?
    options: [Search by title or artist, Browse by genre, Charts, Recommendations]
    multiple: true
    why: It sets the details kept for each track.
    settledBy: search* by
    about: search*, recommend*
  - topic: music-library
    text: What can listeners save and share?
    options: [Playlists, Favourites, Listening history, Comments]
    multiple: true
    why: Saving needs accounts.
    about: playlist, favourite, favorite
