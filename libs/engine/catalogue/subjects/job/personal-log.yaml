raisedBy: track* my, log my, record my, step count
unless: website, app, price, package, order
implies: [script]
decisions:
  - topic: personal-log-input
    text: How does the data get in?
    options: [Typed in by hand, From a phone or fitness tracker, Imported from a file]
    why: Devices need their maker's API.
    category: scope
    settledBy: fitbit, manual*, csv
  - topic: personal-log-storage
    text: Where should it be stored?
    options: [A CSV file, A local database, A cloud spreadsheet]
    recommended: A CSV file
    why: It should be easy to back up and read.
    category: architecture
    settledBy: csv, sqlite, google sheet
  - topic: personal-log-summary
    text: What do you want to see from it?
    options: [Daily and weekly totals, Charts of trends, Progress towards a goal]
    multiple: true
    why: It is the reason to keep the record.
    settledBy: chart, goal
