raisedBy: seo analy*, seo tool, seo audit, keyword research, backlink, rank track*, website analy*,
  website audit, web analytics, traffic analy*, website traffic
implies: [web-app, database]
decisions:
  - topic: seo-tools-input
    text: What does someone enter to start an analysis?
    options: [A page's address, A whole domain, Keywords]
    why: A whole domain has to be crawled.
  - topic: seo-tools-checks
    text: What should it measure?
    options: [Keyword rankings, Titles and metadata, Backlinks, Page speed, Visitor traffic]
    multiple: true
    why: Rankings and backlinks need paid data.
  - topic: seo-tools-report
    text: How are the findings presented?
    options:
      - A score with suggestions
      - Trend charts
      - Comparison with competitors
      - A downloadable report
    multiple: true
    why: People need to know what to do next.
  - topic: seo-tools-repeat
    text: Is it checked once or tracked over time?
    options:
      - Once, on request
      - Tracked on a schedule
    why: Tracking needs accounts and storage.
    settledBy: over time, daily, weekly
