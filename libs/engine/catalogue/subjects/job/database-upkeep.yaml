raisedBy: update database, update my database, database record, update record, database maintenance,
  database update, updat* a database, updat* the database, insert data, database clean*, database
  task, bulk update
implies: [script]
decisions:
  - topic: database
    text: Which database system is it for?
    options: [PostgreSQL, MySQL, SQLite, MongoDB]
    why: Types and syntax differ between them.
    category: tech_stack
    lasting: true
  - topic: database-upkeep-records
    text: Which tables and records are affected, and how?
    options: []
    why: A loose condition changes the wrong rows.
    category: scope
  - topic: database-upkeep-source
    text: Where do the new values come from?
    options: [A CSV or Excel file, An API, A rule or calculation]
    why: Outside values need checking first.
    category: scope
    settledBy: csv, excel, api
    when: updat*, insert*
  - topic: database-upkeep-safety
    text: How should a mistake be guarded against?
    options:
      - A dry run, then one transaction
      - A backup first
      - It is only test data
    recommended: A dry run, then one transaction
    why: Changed rows are hard to restore.
    settledBy: dry run, transaction, backup
  - topic: database-upkeep-frequency
    text: How often will it run?
    options: [Once, Daily, Weekly]
    why: A repeated job must be safe to run twice.
    category: deployment
    settledBy: once
    settledByValue: [schedule]
