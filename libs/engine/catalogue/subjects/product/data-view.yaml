hintedBy: that shows, showing, to show, that displays, visuali*, results, delays
implies: [website]
weight: 0.33
items: entries
decisions:
  - topic: data-view-source
    text: Where does the data on the {items} come from?
    options: [An outside API, A file that we upload, Entered by staff]
    why: Outside data has fees, limits and gaps.
    category: integrations
    settledBy: api, csv, spreadsheet, scrap*, feed
  - topic: data-view-details
    text: Which details of the {items} matter most to a visitor?
    options: []
    why: They go first on the page, and the source must have them.
    category: scope
  - topic: data-view-form
    text: How should the {items} be shown?
    options: [A table, Charts, A map, Cards with detail pages]
    multiple: true
    why: It sets the layout.
  - topic: data-view-choice
    text: How do visitors narrow down what they see?
    options: [Keyword search, By place, By date, By category]
    multiple: true
    why: Each filter needs a field in the data.
    settledBy: search* by, filter* by
    about: search*, filter*
  - topic: data-view-freshness
    text: How current must the data be?
    options: [Live, Updated daily, Updated by hand]
    why: Live data needs a feed and a plan for outages.
    settledByValue: [schedule]
