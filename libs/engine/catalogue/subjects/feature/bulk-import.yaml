raisedBy: csv import, import csv, bulk import, import from, excel import, data import, import
  feature, bulk upload, import contact, import user
decisions:
  - topic: bulk-import-format
    text: Which format will the files have?
    options: [CSV, Excel, JSON]
    recommended: CSV
    why: Each needs its own parser.
    settledBy: csv, excel, json
  - topic: bulk-import-columns
    text: How are the file's columns matched to fields?
    options: [A fixed template, The user maps them]
    recommended: A fixed template
    why: Mapping needs a screen of its own.
    settledBy: template, mapping
  - topic: bulk-import-invalid
    text: What should happen when some rows are invalid?
    options: [Import the rest and list the errors, Reject the whole file]
    recommended: Import the rest and list the errors
    why: A partial import must be safe to repeat.
    settledBy: invalid
  - topic: bulk-import-existing
    text: What if a record already exists?
    options: [Skip it, Update it, Create another]
    recommended: Skip it
    why: It needs a field that identifies a record.
    settledBy: duplicate, upsert
