decisions:
  - topic: new-feature-behaviour
    text: What exactly should happen, step by step, when someone uses this?
    options: []
    why: The steps become the checks that show it is finished.
    category: scope
    settledBy: so that
    unless: when
  - topic: new-feature-place
    text: Where should it appear?
    options: [On an existing page or screen, On a new page or screen, In the API only]
    why: It decides which parts of the code change.
    category: scope
    settledBy: page, screen, endpoint, header, sidebar, menu, api, cli, command
  - topic: new-feature-access
    text: Who may use it?
    options: [Everyone, Signed-in users, Administrators only]
    why: Access rules are easy to forget and costly to leak.
    settledBy: admin*, everyone, signed in, logged in, public, role
    settledByValue: [audience]
  - topic: new-feature-existing-data
    text: Should it also apply to data that already exists?
    options:
      - Yes, to everything
      - Only to new data
    recommended: Yes, to everything
    why: Existing records may need a migration.
    category: architecture
    settledBy: existing, backfill, only new
  - topic: new-feature-rollout
    text: How should it be released?
    options: [To everyone at once, Behind a feature flag]
    recommended: To everyone at once
    why: A flag makes it quick to turn off, but is more code.
    category: deployment
    settledBy: flag, rollout, gradual*
