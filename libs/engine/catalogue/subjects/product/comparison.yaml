raisedBy: comparison site, comparison website, comparison tool, comparison app, comparison platform,
  product comparison, to compare, can compare, for comparing, that compares, that ranks, ranking
  site, to rank
when: site, website, app, page, platform, portal, comparison tool
implies: [web-app, database]
anyTheme: true
items: entries
decisions:
  - topic: comparison-criteria
    text: On which points should the {items} be compared?
    options: []
    why: They decide what data has to be gathered for each one.
    settledBy: by price, by cost, by spec*, on price, based on, in terms of, criteria
    about: compar*
    category: scope
  - topic: comparison-source
    text: Where does the data on the {items} come from?
    options: [Entered by staff, An outside API or public data, Submitted by users]
    why: The source decides how complete and current it is.
    category: integrations
    settledBy: api, scrap*, feed, csv, spreadsheet
  - topic: comparison-display
    text: How should a comparison be shown?
    options: [A side-by-side table, Charts, A ranked list with scores]
    multiple: true
    recommended: A side-by-side table
    why: A table suits a few at a time, and a ranking suits many.
    settledBy: side by side
  - topic: comparison-search
    text: How do visitors pick the {items} to compare?
    options: [Search by name, Filter a list, Answer a few questions about their needs]
    multiple: true
    why: It sets the first screen.
    settledBy: search* by, filter* by
    about: search*, filter*
  - topic: comparison-keeping
    text: Can a comparison be saved or shared?
    options: [Shared by link, Saved to an account, No]
    recommended: Shared by link
    why: Saving needs accounts, and a link does not.
