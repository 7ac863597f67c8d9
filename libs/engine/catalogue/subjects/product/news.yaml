raisedBy: news, magazine, newspaper, journalism, headline, press release, media outlet, editorial
implies: [web-app, database]
anyTheme: true
decisions:
  - topic: news-source
    text: Where do the articles come from?
    options: [Our own editors, RSS feeds or a news API, Readers' submissions]
    why: Writing needs an editor, and gathering needs permission.
    category: scope
    settledBy: rss, api, aggregat*, journalist
  - topic: news-sections
    text: Which news categories should there be?
    options: []
    why: They become the navigation.
    settledBy: politics, sport, tech, technology
    about: categor*
  - topic: news-front
    text: What should the home page lead with?
    options:
      - The latest articles
      - Editors' featured headlines
      - The most read
      - A feed tailored to each reader
    why: It decides whether someone must curate it daily.
    settledBy: latest, trending, personali*, featured
  - topic: news-readers
    text: What can readers do with an article?
    options: [Comment, Share on social media, Bookmark, See related articles]
    multiple: true
    why: Comments and bookmarks need accounts.
    about: comment*, bookmark*
  - topic: news-search
    text: How do readers find older stories?
    options: [Keyword search, Filter by date, Browse by topic or author]
    multiple: true
    why: An archive grows quickly.
    settledBy: search* by
    about: search*, archive
  - topic: news-access
    text: Is reading free?
    options:
      - Free
      - Free, with advertising
      - Behind a paywall
    why: A paywall needs accounts and billing.
    settledBy: paywall, subscri*, ads, advert*
