raisedBy: merg* csv, merg* two csv, combin* csv, pars* csv, pars* a csv, read* csv, read* a csv,
  data frame, dataframe, pandas, process* csv, split* csv, csv pars*
hintedBy: csv
implies: [language]
decisions:
  - topic: csv-files-columns
    text: Which columns are involved, and is there a header row?
    options: []
    why: A few sample rows show the formats and the delimiter.
    category: scope
    settledBy: column
  - topic: csv-files-operation
    text: What should be done with the rows?
    options: [Filter, Sort, Group and total, Join with other data]
    multiple: true
    why: The steps are the specification.
    category: scope
    settledBy: merg*, combin*, average, sum, filter*, split*
  - topic: csv-files-merging
    text: How should the files be merged?
    options: [Append the rows, Join on a common key column]
    why: Joining needs a rule for rows without a match.
    settledBy: append*, join*
    when: merg*, combin*
  - topic: csv-files-missing
    text: How should missing, invalid or duplicate values be handled?
    options: [Report them, Skip those rows, Fill in a default]
    recommended: Report them
    why: Silent fixes distort the result.
    settledBy: missing, duplicate
  - topic: csv-files-output
    text: Where should the result go?
    options: [A new CSV file, Printed to the console, An Excel file, A database]
    why: It should suit whatever reads it next.
    settledBy: print*, excel, database
