raisedBy: typo, spelling, misspel*, wording, copyright year, button text, button label
small: true
decisions:
  - topic: wording-place
    text: Where is the text, and what should it say?
    options: []
    why: It avoids changing the wrong words.
    category: scope
    unless: to, should be, readme, md
  - topic: wording-reach
    text: If the same text appears elsewhere, should it change there too?
    options:
      - Yes, everywhere that people read it
      - No, only this one
    recommended: Yes, everywhere that people read it
    why: Names in code may be relied on as they are.
    category: scope
    settledBy: everywhere
    unless: only
