decisions:
  - topic: small-edit-reach
    text: If other places need the same change, should they get it too?
    options:
      - No, only where the task says
      - Yes, everywhere
    recommended: No, only where the task says
    why: It keeps the change as small, or as complete, as you intend.
    category: scope
    settledBy: everywhere, across, throughout
    unless: only, all
  - shared: edit-test
