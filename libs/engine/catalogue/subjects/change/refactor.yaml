raisedBy: refactor*, restructur*, clean up the code, clean up code, clean up this, clean up the
  codebase, tidy, technical debt, tech debt, simplify, modulari*, decouple, split up, break up, code
  quality, maintainab*, readab*, legacy code, duplicate code, duplicated code, reorganize the,
  reorganise the, monolith, improve the code, improve my code
hintedBy: clean up
decisions:
  - topic: refactor-goal
    text: What should be easier afterwards?
    options: [Reading the code, Testing it, Adding a planned feature, Removing duplication]
    why: The goal says when to stop.
    category: scope
    settledBy:
      so that, testab*, readab*, duplicat*, dead code, easier to, to make it, extract*, into
      smaller, into separate
  - topic: refactor-reach
    text: Which files or modules are in, and which must be left alone?
    options: []
    why: A refactor spreads unless it has a boundary.
    category: scope
    settledBy: ts, py, js
    settledByValue: [path]
    unless: only
  - topic: refactor-interface
    text: May public interfaces change?
    options:
      - No, callers must not notice
      - Yes, if every caller is updated
    recommended: No, callers must not notice
    why: Outside callers cannot be updated with it.
    category: architecture
    settledBy:
      public api, backward*, breaking, same api, api unchanged, keep* the api, same interface,
      interface unchanged, same behaviour, same behavior, without changing, no behaviour change, no
      behavior change
  - topic: refactor-tests
    text: Do tests cover this code today?
    options:
      - Yes, well
      - Partly, so add some first
      - No, and none are wanted
    recommended: Partly, so add some first
    why: Tests are the proof that behaviour stayed the same.
    settledBy: test, coverage, covered
  - topic: refactor-delivery
    text: How should the change be delivered?
    options:
      - In small steps, each one working
      - As one change
    recommended: In small steps, each one working
    why: Small steps are easier to review and undo.
    category: other
    settledBy: incremental*, single pr, one pr
