raisedBy: note taking, notes app, note app, notepad, notebook app, journal, journaling, diary,
  markdown editor, text editor, writing app, memo, sticky note, document editor, collaborative
  editor
hintedBy: note, editor
implies: [web-app, database]
scriptable: true
decisions:
  - topic: notes-format
    text: How are entries written?
    options: [Markdown with a preview, Rich text with images, Plain text]
    recommended: Markdown with a preview
    why: The format is hard to change once there is content.
    settledBy: markdown, rich text, plain text
  - topic: notes-organisation
    text: How are entries organised and found?
    options: [Folders, Tags, Full-text search, By date]
    multiple: true
    why: It sets the navigation.
    settledBy: search* by
    about: tag, folder, search*
  - topic: notes-storage
    text: Where are they saved?
    options: [On the device only, Synced to an account, As files in a folder]
    why: Sync has to resolve conflicting edits.
    category: architecture
    settledBy: sync*, offline, local*, cloud
  - topic: notes-sharing
    text: Can they be shared?
    options:
      - No, they are private
      - By a read-only link
      - Edited together in real time
    recommended: No, they are private
    why: Editing together is a large piece of work.
    settledBy: shar*, collaborat*, private
  - topic: notes-export
    text: Which export formats are needed?
    options: [PDF, Markdown, Word]
    multiple: true
    why: People want their writing back out.
    settledBy: export* to, export* as
    about: export*
