raisedBy: clean data, data clean*, clean* the data, clean* a dataset, clean* dataset, preprocess*,
  pre process*, data quality, normali* data, messy, data wrangling, clean* up data, clean* and
implies: [script]
decisions:
  - topic: data-cleaning-source
    text: What format is the data in, and how large is it?
    options: [CSV or Excel files, JSON, A database table]
    why: Data that outgrows memory needs other tools.
    category: scope
    settledBy: csv, excel, json, database, parquet
  - topic: data-cleaning-problems
    text: Which problems need cleaning?
    options: [Missing values, Duplicates, Inconsistent formats, Outliers]
    multiple: true
    why: Each needs its own rule.
    category: scope
    settledBy: missing, duplicate, outlier
  - topic: data-cleaning-missing
    text: What should happen to rows with missing values?
    options: [Flag them, Remove them, Fill them with a mean or default]
    recommended: Flag them
    why: The choice biases any later analysis.
    settledBy: imput*, drop*, fill*
  - topic: data-cleaning-output
    text: What should it hand back?
    options: [A cleaned copy and a report of changes, The data changed in place]
    recommended: A cleaned copy and a report of changes
    why: A report lets you check what was done.
    settledBy: report, in place
