raisedBy: undo, redo
decisions:
  - topic: undo-actions
    text: Which actions must be undoable?
    options: []
    why: Each needs an inverse, and some have none.
    settledBy: every action, all action
    category: scope
  - topic: undo-depth
    text: How far back should undo go?
    options:
      - The last action, for a few seconds
      - Many steps, with redo
    why: A single step needs no history.
    settledBy: last action, redo
    settledByValue: [count]
  - topic: undo-reload
    text: Should undo still work after a reload?
    options: [No, Yes]
    recommended: No
    why: A lasting history has to be stored.
    settledBy: reload, persist*
    category: architecture
  - topic: undo-others
    text: What if someone else has changed the same thing since?
    options:
      - Refuse, and say why
      - Undo anyway
      - Only one person ever edits it
    recommended: Refuse, and say why
    why: An undo can wipe out another person's work.
    settledBy: single user
