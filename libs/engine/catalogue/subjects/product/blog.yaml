raisedBy: blog, blogging, weblog, devlog
implies: [website]
anyTheme: true
decisions:
  - topic: blog-authoring
    text: How will posts be written and published?
    options: [Markdown files, A rich text editor with drafts, An existing CMS]
    recommended: Markdown files
    why: An editor needs sign-in and a database, and files need neither.
    category: architecture
    settledBy: markdown, mdx, cms, wordpress, editor, notion, ghost, contentful, sanity, wysiwyg
  - topic: blog-organisation
    text: How should readers find posts?
    options: [Categories and tags, Keyword search, Archive by date, Featured posts]
    multiple: true
    why: It sets the navigation and each post's fields.
    settledBy: search* by
    about: tag, categor*, search*
  - topic: blog-comments
    text: Can readers comment on posts?
    options:
      - No comments
      - Yes, after moderation
      - Yes, published at once
    recommended: No comments
    why: Comments bring spam and need moderating.
    settledBy: comment*
  - topic: blog-authors
    text: Who writes for it?
    options:
      - Only me
      - Several authors, with profiles
      - Anyone who registers
    why: Several authors need accounts and permissions.
    category: scope
    settledBy: my blog, multi author, multiple author, guest author, single author, just me
    settledByValue: [audience]
    unless: personal, team
  - topic: blog-follow
    text: How can readers follow and share new posts?
    options: [RSS feed, Email newsletter, Social media share buttons]
    multiple: true
    recommended: RSS feed
    why: A newsletter needs a mailing service and consent.
    settledBy: rss, newsletter, subscri*
