decisions:
  - topic: unknown-work-goal
    text: What should be different when this is done?
    options: []
    why: A concrete result is the only way to tell that the work is finished.
    category: scope
  - topic: unknown-work-kind
    text: What sort of work is this?
    options:
      - A new website
      - A new mobile app
      - A new script
      - A bug to fix
      - A change to existing code
    why: Each sort raises its own questions.
    category: scope
    onlyIf: [bare]
  - topic: unknown-work-users
    text: Who is it for?
    options: [Only me, My team, Customers or the public]
    why: The audience sets how polished and robust it must be.
    category: scope
    settledBy: for me, for myself, customer, public
    settledByValue: [audience]
    unless: team, personal
    onlyIf: [bare]
  - shared: unknown-work-example
  - topic: unknown-work-limits
    text: Is there a deadline, a required technology or anything else to keep to?
    options: []
    why: Limits rule out approaches before time is spent on them.
    category: scope
    settledBy: deadline
    unless: must
