weight: 0.51
decisions:
  - topic: database
    text: Which database should hold the data?
    options: [PostgreSQL, SQLite, MySQL, MongoDB]
    recommended: PostgreSQL
    why: Moving data to another database later is slow and risky.
    category: tech_stack
