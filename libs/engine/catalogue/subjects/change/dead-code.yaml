raisedBy: dead code, unused code, unused import, unused dependenc*, unused function, unused file,
  unused export, remove unused, remove the unused
decisions:
  - topic: dead-code-outside
    text: Does anything outside this repository use its code?
    options:
      - No
      - Yes, so keep what is exported
    why: A search here cannot see those callers.
    settledBy: public api, library
    category: scope
  - topic: dead-code-kinds
    text: What should go?
    options: [Functions and files, Dependencies, Commented-out code, Old feature flags]
    multiple: true
    why: Each is found in a different way.
    settledBy: unused import, unused dependenc*, unused function, unused file, unused export
    category: scope
  - topic: dead-code-doubt
    text: What about code that may be loaded by name or from settings?
    options: [Keep it and list it, Remove it if the tests pass]
    recommended: Keep it and list it
    why: Tools report such code as unused.
    category: scope
