raisedBy: url shortener, link shortener, short link, short url, shorten*, link in bio, bookmark
  manager, pastebin, qr code generator
implies: [web-app, database]
scriptable: true
decisions:
  - topic: link-shortener-alias
    text: Can people choose their own link name?
    options:
      - Yes, or get a random one
      - Random only
    recommended: Yes, or get a random one
    why: Chosen names can collide or impersonate.
    settledBy: custom alias, custom slug, vanity
  - topic: link-shortener-expiry
    text: Do links expire?
    options: [Never, After a chosen date, After a number of clicks]
    recommended: Never
    why: Expiry needs a page for dead links.
    settledBy: expir*
  - topic: link-shortener-statistics
    text: Which click statistics are needed?
    options: [Total clicks, Clicks over time, Country and device, Referrer]
    multiple: true
    why: Detailed tracking is personal data.
    about: analytics, statistic, stats
  - topic: link-shortener-access
    text: Who may create links?
    options: [Anyone, Registered users, Only me]
    why: Open services are soon used for phishing.
    settledBy: login
    settledByValue: [audience]
    about: account
    unless: personal
