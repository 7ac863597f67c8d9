raisedBy: bulk action, bulk edit*, bulk delet*, batch action, multi select row, select multiple row
decisions:
  - topic: bulk-actions-which
    text: Which actions should work on many rows at once?
    options: [Delete, Change a status or field, Assign, Export]
    multiple: true
    why: Each needs its own rules and permission check.
    settledBy: bulk edit*, bulk delet*
    category: scope
  - topic: bulk-actions-all
    text: What does "select all" cover?
    options: [The rows on this page, Everything that matches the filter]
    recommended: The rows on this page
    why: Thousands of rows need a background job.
    settledBy: across page
  - topic: bulk-actions-partial
    text: What if some rows fail?
    options: [Do the rest and list the failures, Change nothing]
    recommended: Do the rest and list the failures
    why: People must know what state they are left in.
    settledBy: all or nothing, atomic*
  - topic: bulk-actions-safety
    text: How are mistakes guarded against?
    options: [A confirmation with the count, Undo]
    recommended: A confirmation with the count
    why: One click can change a lot.
    settledBy: confirm*, undo
