raisedBy: pdf, ocr, word document, docx, mail merge, scanned
implies: [script]
decisions:
  - topic: documents-operation
    text: What should be done with the documents?
    options: [Extract text or tables, Merge or split, Fill in a template, Compress or protect]
    why: Each needs a different library.
    category: scope
    settledBy: extract*, merg*, split*, fill*, generat*, convert*, ocr, compress*
  - topic: documents-fields
    text: Which information should be extracted?
    options: []
    why: Named fields need rules for each layout.
    category: scope
    settledBy: total, table, date
    when: extract*, pars*, ocr, read*
  - topic: documents-scans
    text: Are the documents digital text or scanned images?
    options: [Digital text, Scans, A mix]
    why: Scans need OCR, which makes mistakes.
    settledBy: scan*, ocr
    when: extract*, pars*, read*, search*, convert*
  - topic: documents-order
    text: In which order should the pages or files go?
    options: [By file name, By date, As listed by hand]
    recommended: By file name
    why: The order is hard to fix afterwards.
    settledBy: order, alphabetical*
    when: merg*, combin*, split*
  - topic: documents-output
    text: What should the output be?
    options: [A PDF, A spreadsheet or CSV file, Plain text, JSON]
    why: It should suit whatever reads it next.
    settledBy: csv, json, excel, merg*, to pdf
  - topic: documents-failures
    text: What should happen with a damaged or password-protected file?
    options: [Skip it and report it, Stop with an error]
    recommended: Skip it and report it
    why: One bad file should not spoil a batch unnoticed.
    settledBy: password, corrupt*
