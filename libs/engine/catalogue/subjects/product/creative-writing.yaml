raisedBy: poem, poetry, short stories, short story, fan fiction, fanfiction, story sharing,
  storytelling, essay, writing community, literature, fiction
implies: [web-app, database]
decisions:
  - topic: creative-writing-authors
    text: Who publishes on it?
    options: [Only me, Any registered writer, Writers submit and editors choose]
    why: Open publishing needs accounts and moderation.
    settledByValue: [audience]
    unless: my
  - topic: creative-writing-browse
    text: How do readers find something to read?
    options: [By genre or theme, By author, Keyword search, Featured and popular]
    multiple: true
    why: It sets each work's fields.
    about: search*
  - topic: creative-writing-feedback
    text: How can readers respond?
    options: [Likes, Comments, Following an author, Saving to a reading list]
    multiple: true
    why: Each needs accounts.
  - topic: creative-writing-editor
    text: What do writers need while writing?
    options: [Drafts, Formatting, Chapters, Cover images]
    multiple: true
    why: It decides which editor to use.
