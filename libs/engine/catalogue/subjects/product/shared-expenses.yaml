raisedBy: shared expense, split* bill, split* the bill, split* rent, split* expense, split* cost,
  splitwise, bill split*
implies: [web-app, database]
decisions:
  - topic: shared-expenses-shares
    text: How can a cost be split?
    options: [Equally, By exact amounts, By percentage or shares]
    multiple: true
    recommended: Equally
    why: Uneven splits need rules for rounding.
    settledBy: equally
  - topic: shared-expenses-settling
    text: How do people settle up?
    options: [They pay elsewhere and mark it as paid, They pay in the app]
    recommended: They pay elsewhere and mark it as paid
    why: Moving money needs a payment provider.
  - topic: shared-expenses-repeats
    text: Do some costs repeat, such as rent?
    options:
      - Yes, add them automatically
      - No
    recommended: Yes, add them automatically
    why: Repeating costs need a schedule.
    settledBy: recurring
  - topic: shared-expenses-editing
    text: Who may change or delete an expense?
    options:
      - Anyone in the group, with a history
      - Only whoever added it
    recommended: Anyone in the group, with a history
    why: Silent edits cause arguments.
