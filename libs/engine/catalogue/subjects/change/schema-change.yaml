raisedBy: add a column, add column, drop column, drop the column, drop table, drop the table, alter
  table, schema change, change the schema, backfill*, new column, add a field, database migration,
  add an index, drop the
when: column, table, schema, field, index, database, backfill*
decisions:
  - topic: schema-change-existing
    text: What value should existing rows get?
    options: [Leave them empty, A default value, One computed from other data]
    why: A required column needs a value in every row.
    category: architecture
    settledBy: default, nullable, null
    unless: drop, index
  - topic: schema-change-loss
    text: Must the data be kept somewhere before it is dropped?
    options:
      - Yes, export it first
      - No
    recommended: Yes, export it first
    why: Dropping cannot be undone.
    settledBy: backup, export*
    when: drop
  - topic: schema-change-size
    text: How large is the table, and is it in use while this runs?
    options:
      - Small, or not live
      - Large and live
    why: A long lock on a live table is an outage.
    category: deployment
    settledBy: rows, million, downtime
    settledByValue: [count]
  - topic: schema-change-rollback
    text: Must the change be reversible?
    options:
      - Yes, with a down migration
      - No
    recommended: Yes, with a down migration
    why: A way back has to be written beforehand.
    category: deployment
    settledBy: reversible, rollback
