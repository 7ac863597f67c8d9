raisedBy: upgrad*, update dependenc*, update the dependenc*, update our dependenc*, update all,
  update package, outdated, deprecat*, to the latest
decisions:
  - topic: upgrade-version
    text: Which version should it move to?
    options: [The latest stable, The latest without breaking changes, A particular one]
    recommended: The latest stable
    why: Major versions bring breaking changes.
    category: scope
    settledBy: to number, latest, lts, to node, to react, to python, to version
  - topic: upgrade-reach
    text: Should related packages be upgraded too?
    options: [Only those that must be, Everything outdated]
    recommended: Only those that must be
    why: Many upgrades at once make faults hard to trace.
    category: scope
    settledBy: dependencies
    unless: all, only
  - topic: upgrade-breakage
    text: What if the upgrade breaks existing code?
    options: [Adapt the code, Stop and report it, Stay on the last compatible version]
    recommended: Adapt the code
    why: Adapting can be a much larger job.
    category: scope
    settledBy: breaking
  - topic: upgrade-checks
    text: How can we tell that everything still works?
    options: [The test suite is enough, It needs checking by hand, On a staging site]
    why: Tests may not cover what changed.
    settledBy: test, staging
