raisedBy: accessib*, a11y, wcag, screen reader, keyboard navigation
decisions:
  - topic: accessibility-standard
    text: Which standard must be met?
    options: [WCAG 2.2 AA, WCAG AAA, No formal standard]
    recommended: WCAG 2.2 AA
    why: It is the checklist for the work.
    category: scope
    settledBy: wcag, section 508
    lasting: true
  - topic: accessibility-pages
    text: Which pages or flows come first?
    options: []
    why: A whole flow must work for anyone to finish it.
    category: scope
    settledBy: checkout, form, all pages
  - topic: accessibility-known
    text: Are there known problems or an audit?
    options:
      - Yes, I can share them
      - No, audit first
    recommended: No, audit first
    why: Automatic checks find only some problems.
    category: other
    settledBy: audit
  - topic: accessibility-design
    text: May colours and layout change?
    options:
      - Yes, where needed
      - Only with a designer's approval
    recommended: Yes, where needed
    why: Contrast fixes can alter brand colours.
    category: scope
    settledBy: contrast
