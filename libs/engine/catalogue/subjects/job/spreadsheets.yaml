raisedBy: spreadsheet, excel, google sheet, xlsx, vba, data entry, workbook
implies: [script]
decisions:
  - topic: spreadsheets-operation
    text: What should be done with the data?
    options: [Merge files, Filter and sort rows, Calculate totals, Fill in or format cells]
    multiple: true
    why: The steps are the specification.
    category: scope
    settledBy: merg*, filter*, sum, total, convert*, pivot, dedup*, duplicate
  - topic: spreadsheets-source
    text: Where does the data come from?
    options:
      - Excel files
      - CSV files
      - Google Sheets
      - Forms, emails or documents
    why: Each source is read differently.
    category: scope
    settledBy: excel, csv, google sheet, xlsx
  - topic: spreadsheets-columns
    text: Which columns are there, and can you share a few sample rows?
    options: []
    why: Real rows show the formats and the oddities.
    category: scope
    settledBy: column
  - topic: spreadsheets-invalid
    text: How should missing or invalid values be handled?
    options: [Flag them for review, Skip those rows, Fill in a default]
    recommended: Flag them for review
    why: Silent fixes distort the totals.
    settledBy: missing, invalid, validat*
  - topic: spreadsheets-output
    text: Where should the result go?
    options: [A new file, The same workbook, A database, An emailed report]
    recommended: A new file
    why: Writing in place risks the original.
    settledBy: new file, in place, database, email*, json
