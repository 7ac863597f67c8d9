raisedBy: duplicate, dedup*, de duplicat*
unless: duplicate code, duplicated code
implies: [script]
decisions:
  - topic: duplicates-match
    text: What counts as a duplicate?
    options: [Identical content, The same name or key field, Near matches too]
    recommended: Identical content
    why: Loose matching removes things that differ.
    settledBy: hash, checksum, same name, fuzzy, identical
  - topic: duplicates-action
    text: What should be done with the duplicates?
    options: [List them for review, Move them aside, Delete them, Merge them]
    recommended: List them for review
    why: Deleting cannot be undone.
    settledBy: delet*, merg*, list, report
  - topic: duplicates-keeper
    text: Which copy should be kept?
    options: [The oldest, The newest, The most complete, Ask each time]
    why: The copies may differ in place or detail.
    settledBy: keep*
  - topic: duplicates-scope
    text: Which folders, files or tables should be searched?
    options: []
    why: The size of the search decides the method.
    category: scope
    settledBy: csv, downloads, table
    settledByValue: [path]
