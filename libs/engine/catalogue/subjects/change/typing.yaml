raisedBy: to typescript, add type hint, add type annotation, add types to, strict mode, add mypy
unless: migrat*, port, porting, rewrite
decisions:
  - topic: typing-pace
    text: Should every file be typed at once?
    options:
      - No, a part at a time
      - Yes, all at once
    recommended: No, a part at a time
    why: One large change conflicts with all open work.
    settledBy: gradual*, incremental*, all at once
    category: scope
  - topic: typing-strictness
    text: How strict should the checker be?
    options:
      - Strict from the start
      - Loose now, stricter later
    recommended: Strict from the start
    why: Loose types are quicker, and catch less.
    settledBy: strict
  - topic: typing-faults
    text: What if the types reveal a bug?
    options: [Mark it and report it, Fix it]
    recommended: Mark it and report it
    why: Fixes change behaviour in a change that otherwise has none.
    category: scope
  - topic: typing-ci
    text: Should type errors fail the build?
    options: [Yes, Not yet]
    recommended: Yes
    why: Unchecked types drift.
    settledBy: in ci
    category: deployment
