raisedBy: pdf download, pdf version, as a pdf, print view, print button, printable, printer friendly
unless: script, convert*, merg*, scan*
decisions:
  - topic: printing-layout
    text: Should the document look like the screen, or have a layout of its own?
    options:
      - Like the screen, without menus
      - A layout of its own, with our branding
    why: A layout of its own is a second template to keep up.
    category: scope
    settledBy: template, letterhead, branding, stylesheet
  - topic: printing-paper
    text: Which paper size should it fit?
    options:
      - A4
      - US Letter
      - Either, by country
    why: Page breaks and margins depend on it.
    settledBy: a5, letter
  - topic: printing-copies
    text: If the data changes later, should the document change too?
    options:
      - Yes, it is made afresh each time
      - No, the first copy is kept
    why: A document that was sent out may have to stay as it was.
    category: architecture
    settledBy: on demand, on the fly, archiv*
    when: pdf
  - topic: printing-batch
    text: Is it needed for one record at a time, or for many at once?
    options: [One at a time, Many at once]
    recommended: One at a time
    why: Many at once needs a way to select them, and can be slow.
    category: scope
    settledBy: bulk, batch
