raisedBy: broken link, dead link, link checker, check link, validate link, check url
implies: [script]
decisions:
  - topic: link-checker-start
    text: Which site or files should be checked?
    options: []
    why: It sets where the crawl starts and stops.
    category: scope
    settledBy: http, https, markdown, sitemap
    settledByValue: [address]
  - topic: link-checker-reach
    text: Which links count?
    options: [Internal links, External links, Images and scripts]
    multiple: true
    why: Outside sites are slow and may block checkers.
    settledBy: internal, external
  - topic: link-checker-report
    text: How should broken ones be reported?
    options: [A list with the page that each is on, An email, A failed CI check]
    recommended: A list with the page that each is on
    why: A report has to say where to fix each.
    settledBy: csv, email*, ci
  - topic: link-checker-frequency
    text: How often should it run?
    options: [On demand, Weekly, On every change]
    recommended: On demand
    why: Links rot over time.
    category: deployment
    settledByValue: [schedule]
