raisedBy: flag, option, parameter, argument, prop, env var, environment variable
when: add, accept, support, introduce
decisions:
  - topic: new-option-default
    text: When the new option is not given, should everything behave as it does today?
    options:
      - Yes, exactly as today
      - No, the new behaviour becomes the default
    recommended: Yes, exactly as today
    why: A new default changes things for existing callers.
    settledBy: default*, required, optional
    category: scope
  - topic: new-option-docs
    text: Where should the new option be documented?
    options:
      - In the help text and the docs
      - In the help text only
      - Nowhere, it is internal
    recommended: In the help text and the docs
    why: People only use an option that they can find.
    settledBy: help, readme, docs, document*
    category: scope
  - shared: edit-test
