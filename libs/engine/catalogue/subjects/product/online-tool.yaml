raisedBy: text comparison, diff tool, json formatter, word counter, online converter, online
  generator, paraphras*, color picker, colour picker
hintedBy: generate, generating, generator, convert*, check, checking, calculat*, detect*, translat*
implies: [web-app]
weight: 0.3
decisions:
  - topic: online-tool-input
    text: How does someone provide the input?
    options: [Type or paste it, Upload a file, Enter a web address, Choose from options]
    multiple: true
    why: Uploads need limits on type and size.
    about: upload*
  - topic: online-tool-settings
    text: Which settings can they adjust?
    options: []
    why: Each setting is a control to design and test.
  - topic: online-tool-result
    text: What can they do with the result?
    options: [Preview it on the page, Copy it, Download it, Share a link]
    multiple: true
    why: Shared links need results to be stored.
    about: download*
  - topic: online-tool-history
    text: Are earlier results kept?
    options: [No, In the browser, In an account]
    recommended: No
    why: What people paste in may be confidential.
    settledBy: history
  - topic: online-tool-invalid
    text: What should happen when the input is invalid or too large?
    options: [Show a message that says what to change, Process as much as possible]
    recommended: Show a message that says what to change
    why: A silent partial result misleads.
    settledBy: invalid
