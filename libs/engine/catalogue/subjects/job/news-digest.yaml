raisedBy: news headline, latest news, rss, news aggregat*, news article, daily digest, news feed,
  aggregat* news, headline
implies: [script]
decisions:
  - topic: news-digest-sources
    text: Which news sources should it read?
    options: [RSS feeds that I list, A news API, Particular websites]
    why: Feeds are reliable, while scraped pages break.
    category: integrations
    settledBy: rss, hacker news, api
  - topic: news-digest-topics
    text: Which topics or keywords interest you?
    options: []
    why: Without a filter the digest is too long to read.
    category: scope
    unless: about
  - topic: news-digest-delivery
    text: How should the results reach you?
    options: [By email, In a chat message, In a file, On a web page]
    why: Each needs its own format.
    settledBy: email*, slack, telegram
  - topic: news-digest-frequency
    text: How often should it update?
    options: [Hourly, Daily, Weekly]
    recommended: Daily
    why: It has to remember what it has already sent.
    category: deployment
    settledByValue: [schedule]
