raisedBy: lookup, look up, checker, domain name, whois, phone number search, reverse search,
  verification service, background check, certificate verification, query system, people search,
  postcode finder
unless: spell checker, link checker, grammar checker
implies: [web-app]
scriptable: true
decisions:
  - topic: lookup-input
    text: What does someone enter to look something up?
    options:
      - A name or keyword
      - An exact number or code
      - A list, for many at once
    why: Exact codes and loose names need different searches.
  - topic: lookup-result
    text: Which details should the result show?
    options: []
    why: They decide what data has to be obtained.
  - topic: lookup-source
    text: Where does the data come from?
    options: [Our own database, An outside API, Public records that we import]
    why: Outside data has fees and usage limits.
    category: integrations
    settledBy: api
  - topic: lookup-missing
    text: What should happen when nothing is found?
    options: [Say so and suggest close matches, Offer to notify them later]
    recommended: Say so and suggest close matches
    why: An empty result should not look like a fault.
  - topic: lookup-history
    text: Can people keep their results?
    options: [Search history, Saved favourites, Download as a report]
    multiple: true
    why: Keeping them needs accounts.
