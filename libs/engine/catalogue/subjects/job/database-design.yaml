raisedBy: database schema, design a database, database design, sql script, data model, erd, create a
  database, build a database, set up a database, database management
hintedBy: database for, database to
decisions:
  - topic: database
    text: Which database system is it for?
    options: [PostgreSQL, MySQL, SQLite, MongoDB]
    recommended: PostgreSQL
    why: Types and syntax differ between them.
    category: tech_stack
    lasting: true
  - topic: database-design-entities
    text: Which tables or entities are involved, and how are they related?
    options: []
    why: The relations are the hardest thing to change later.
    category: scope
    settledBy: table, schema is
  - topic: database-design-queries
    text: Which questions must the data answer most often?
    options: []
    why: Queries decide the indexes and the layout.
    category: scope
    settledBy: that returns, to find, to get
  - topic: database-design-volume
    text: How much data will it hold?
    options: [Thousands of rows, Millions, Billions]
    why: Size decides indexing and partitioning.
    category: architecture
    settledBy: million, rows, gb
    settledByValue: [count]
  - topic: database-design-history
    text: Should changed or deleted records be kept?
    options:
      - Yes, a full history
      - Only marked as deleted
      - No
    why: History cannot be added after the fact.
    category: architecture
    settledBy: audit, soft delet*, history
    unless: query
