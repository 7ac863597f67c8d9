raisedBy: lost and found, lost property, lost pet, missing person, lost item
implies: [web-app, database]
decisions:
  - topic: lost-and-found-report
    text: What goes into a report?
    options: [Description and category, Photo, Place and date, Contact details]
    multiple: true
    why: These are what lost and found are matched on.
  - topic: lost-and-found-matching
    text: How do people find a match?
    options:
      - Keyword search
      - Filter by place and date
      - An alert when something similar is posted
    multiple: true
    why: Alerts need contact details.
    settledBy: search* by
    about: search*
  - topic: lost-and-found-claim
    text: How does someone prove that it is theirs?
    options:
      - By describing a detail that was kept back
      - In person, to staff
      - They settle it between them
    recommended: By describing a detail that was kept back
    why: A full public description invites false claims.
  - topic: lost-and-found-closing
    text: When is a report closed?
    options:
      - When its author marks it resolved
      - Also automatically, after some weeks
    recommended: Also automatically, after some weeks
    why: Stale reports bury new ones.
