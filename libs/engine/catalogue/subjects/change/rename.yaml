raisedBy: rename
unless: files in, all files, photo, bulk, batch, images, my files
small: true
decisions:
  - topic: rename-target
    text: What should the new name be?
    options: []
    why: Every reference will change to it.
    category: scope
    unless: to, as
  - topic: rename-compatibility
    text: Should the old name keep working for outside callers?
    options:
      - No, replace it everywhere
      - Yes, as a deprecated alias
    recommended: No, replace it everywhere
    why: Code outside this repository cannot be updated with it.
    category: architecture
    settledBy: alias, backward*, deprecat*, local variable
  - topic: rename-reach
    text: Should comments, docs and file names change too?
    options:
      - Yes, every mention
      - Only the code
    recommended: Yes, every mention
    why: Leftover names mislead readers.
    category: scope
    settledBy: everywhere, comment
    unless: only
