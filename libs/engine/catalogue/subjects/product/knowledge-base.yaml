raisedBy: wiki, knowledge base, documentation site, docs site, documentation website, help center,
  help centre, encyclopedia, faq, glossary, dictionary, knowledge sharing, knowledge management
hintedBy: knowledge, guide, resource
implies: [web-app, database]
anyTheme: true
decisions:
  - topic: knowledge-base-structure
    text: How should the entries be organised?
    options: [Nested categories in a sidebar, Tags, An alphabetical index]
    recommended: Nested categories in a sidebar
    why: It sets the navigation.
    about: categor*, tag
  - topic: knowledge-base-search
    text: How should search work?
    options: [Full-text keyword search, Titles only, With filters and suggestions]
    recommended: Full-text keyword search
    why: Search is how most readers arrive at an answer.
    settledBy: search* by
    about: search*
  - topic: knowledge-base-editing
    text: Who can write and edit entries?
    options:
      - Only administrators
      - Any member
      - Anyone, after review
    why: Open editing needs review and history.
    settledBy: markdown, anyone can, admin*
    settledByValue: [audience]
  - topic: knowledge-base-history
    text: Should earlier versions be kept?
    options:
      - Yes, with a way to restore them
      - No
    recommended: Yes, with a way to restore them
    why: History protects against bad edits.
    settledBy: version*, history, git
  - topic: knowledge-base-access
    text: Who can read it?
    options: [Everyone, Signed-in members, It varies by page]
    why: Per-page permissions complicate search.
    settledBy: public, internal, private
    settledByValue: [audience]
