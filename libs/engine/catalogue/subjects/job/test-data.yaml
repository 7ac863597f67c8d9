raisedBy: test data, fake data, mock data, dummy data, synthetic data, seed data, sample data,
  random data, seed script, demo data, seed the database
implies: [language]
decisions:
  - topic: test-data-fields
    text: Which fields and data types should each record have?
    options: []
    why: They must fit the schema that will receive them.
    category: scope
    settledBy: name and, column, field
  - topic: test-data-volume
    text: How many records are needed?
    options: [Dozens, Thousands, Millions]
    why: Large volumes need bulk loading.
    category: scope
    settledBy: number record, number row, number user
    settledByValue: [count]
  - topic: test-data-format
    text: Where should the data go?
    options: [CSV, JSON, Straight into a database]
    why: Writing to a database needs a guard against production.
    settledBy: csv, json, sql, database
  - topic: test-data-repeatable
    text: Should every run give the same data?
    options:
      - Yes, from a fixed seed
      - No, random each time
    recommended: Yes, from a fixed seed
    why: Repeatable data makes failures repeatable.
    settledBy: seeded, deterministic
