raisedBy: add filter*, add sorting, filtering and sorting, sorting and filtering, sortable column,
  column sorting, column filter
decisions:
  - topic: list-filters-fields
    text: Which fields should people filter or sort by?
    options: []
    why: Each may need an index and a control of its own.
    settledBy: by date, by status, by name, by price, by categor*
    category: scope
  - topic: list-filters-size
    text: How many rows can there be?
    options:
      - Few enough to load at once
      - Too many, so the server must do it
    why: Sorting one page of many gives a wrong order.
    settledBy: server side, client side
    category: architecture
  - topic: list-filters-memory
    text: Should the choice be remembered?
    options:
      - In the address, so it can be shared
      - For each user
      - No
    recommended: In the address, so it can be shared
    why: People expect Back and reload to keep it.
    settledBy: url, query param*
  - topic: list-filters-default
    text: What should be shown before anyone chooses?
    options:
      - Everything, newest first
      - Only active items
    recommended: Everything, newest first
    why: Most people never change it.
    settledBy: by default
