raisedBy: export*, download button, download as
decisions:
  - topic: data-export-format
    text: Which format should the export have?
    options: [CSV, Excel, PDF, JSON]
    multiple: true
    recommended: CSV
    why: Each format is built separately.
    settledBy: csv, excel, xlsx, pdf, json
  - topic: data-export-rows
    text: Which records should be exported?
    options: [Those matching the current filters, All of them, Only those selected]
    recommended: Those matching the current filters
    why: People expect to get what they see.
    settledBy: filtered, selected, current filter, this month, date range
    unless: all
  - topic: data-export-columns
    text: Which columns should it include?
    options: [Those on screen, Every field, The user chooses]
    recommended: Those on screen
    why: Hidden fields may be sensitive.
    settledBy: column, field
  - topic: data-export-size
    text: How large can an export get?
    options: [Small enough to download at once, So large that it must run in the background]
    recommended: Small enough to download at once
    why: Large exports time out.
    category: architecture
    settledBy: million, background, rows
    settledByValue: [size, count]
  - topic: data-export-access
    text: Who may export?
    options: [Anyone who can see the data, Administrators only]
    why: An export takes data out of your control.
    settledBy: admin*
    settledByValue: [audience]
