raisedBy: travel stor*, travel journal, travel diary, share their stor*, share their experience
hintedBy: share, sharing, publish*, discover, showcase their, submit
implies: [web-app, database]
weight: 0.3
items: posts
decisions:
  - topic: content-sharing-posting
    text: What do people provide when they add {items}?
    options: [Title and description, Images or files, Category and tags, A link]
    multiple: true
    why: It sets the form and what can be searched later.
  - topic: content-sharing-browse
    text: How do visitors find {items}?
    options: [Keyword search, Categories or tags, Newest first, Most popular]
    multiple: true
    why: It sets the navigation.
    settledBy: search* by, filter* by
    about: search*, filter*
  - topic: content-sharing-responses
    text: How can people respond to what others share?
    options: [Like or rate, Comment, Save to favourites, Download or copy]
    multiple: true
    why: Each needs accounts.
    about: comment*, rating
  - topic: content-sharing-review
    text: Is new content checked before it appears?
    options:
      - Published at once, removed if reported
      - Approved by an administrator first
    recommended: Published at once, removed if reported
    why: Open posting attracts spam.
    settledBy: moderat*, approv*
  - topic: content-sharing-own
    text: What can people do with their own contributions?
    options: [Edit or delete them, Keep them private, Show them on a profile page]
    multiple: true
    why: Each needs a check of who owns what.
