raisedBy: seo, search ranking, rank higher, google ranking, search engine optimi*, sitemap, meta tag
decisions:
  - topic: seo-goal
    text: Which searches should lead to the site?
    options: []
    why: Pages are tuned for particular terms.
    category: scope
    settledBy: keyword
  - topic: seo-work
    text: Which kind of work is wanted?
    options:
      - Titles, metadata and a sitemap
      - Page speed
      - Structured data
      - New content
    multiple: true
    recommended: Titles, metadata and a sitemap
    why: Technical fixes cannot make up for missing content.
    category: scope
    settledBy: sitemap, meta tag, structured data
  - topic: seo-urls
    text: May page addresses change?
    options:
      - No
      - Yes, with redirects
    recommended: No
    why: Changed addresses lose their ranking without redirects.
    category: architecture
    settledBy: redirect*
  - topic: seo-baseline
    text: Is there search data to start from?
    options:
      - Yes, Search Console or analytics
      - No
    why: Without a baseline no gain can be shown.
    category: other
    settledBy: search console
