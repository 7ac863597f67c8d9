hintedBy: information, informational, introduce, introducing, promote, promoting, showcase,
  showcasing, display, displaying, about
implies: [website]
weight: 0.3
decisions:
  - topic: information-site-topics
    text: Which topics or sections should it cover?
    options: []
    why: They become the navigation and the content to write.
    category: scope
  - topic: information-site-detail
    text: What should a detail page contain?
    options: [Text and photos, Key facts and dates, Downloads, Related links]
    multiple: true
    why: Someone has to supply it for every page.
  - topic: information-site-browse
    text: How should visitors find information?
    options: [A menu of categories, Keyword search, Latest updates on the home page]
    multiple: true
    why: A large site needs search, and a small one does not.
    settledBy: search* by, filter* by
    about: search*, filter*
  - topic: information-site-contact
    text: Can visitors get in touch or respond?
    options: [A contact form, Comments, A newsletter sign-up, Contact details only]
    multiple: true
    why: Messages have to reach someone who answers them.
    settledBy: contact form
  - topic: information-site-updates
    text: Who keeps the content up to date?
    options:
      - Staff, in an admin editor
      - A developer
      - It comes from an outside source
    why: Editing without code needs a content management system.
    category: architecture
    settledBy: cms, admin*
