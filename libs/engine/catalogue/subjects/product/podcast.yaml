raisedBy: podcast
implies: [website]
decisions:
  - topic: podcast-shows
    text: Is it for one show or for many?
    options:
      - One show
      - Many, from different creators
    why: Many shows need accounts and search.
    category: scope
    unless: my, our
  - topic: podcast-hosting
    text: Where are the episodes hosted?
    options:
      - With a podcast host, read from its RSS feed
      - Uploaded to this site
    why: Hosting audio yourself means publishing a feed.
    category: architecture
    settledBy: rss
  - topic: podcast-episode
    text: What should an episode's page have?
    options: [An audio player, Show notes, A transcript, Comments]
    multiple: true
    why: Transcripts help search, but must be produced.
  - topic: podcast-following
    text: How do listeners follow a show?
    options: [Links to podcast apps, An email newsletter, Subscribing on the site]
    multiple: true
    why: Subscribing on the site needs accounts.
