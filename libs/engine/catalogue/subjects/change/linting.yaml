raisedBy: linter, linting, lint, formatter, code style, eslint, prettier, type checking, type hint,
  strict mode, type annotation
unless: fix, migrat*, replace, switch, ci, pipeline
decisions:
  - topic: linter
    text: Which linter should be used?
    options: [ESLint, Biome, Ruff]
    why: It has to suit the language and the editors in use.
    category: tech_stack
    settledBy: prettier, type
    lasting: true
  - topic: linting-rules
    text: How strict should the rules be?
    options: [The recommended set, Strict, An existing style guide]
    recommended: The recommended set
    why: Stricter rules mean more to fix now.
    settledBy: strict, recommended, airbnb
    lasting: true
  - topic: linting-existing
    text: What about code that breaks the rules today?
    options: [Fix it all in one separate change, Check only new code]
    recommended: Fix it all in one separate change
    why: A mass fix collides with open branches.
    category: scope
    settledBy: only new
  - topic: linting-enforcement
    text: Where should the rules be enforced?
    options: [In CI, Before each commit, In the editor only]
    multiple: true
    recommended: In CI
    why: Unenforced rules drift.
    category: deployment
    settledBy: in ci, pre commit
    lasting: true
