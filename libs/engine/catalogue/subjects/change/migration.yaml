raisedBy: migrat*, move off, move from, move away, moving from, switch from, switch to, porting,
  rewrite, convert our, convert my, convert the codebase, move our, move to, get off, get rid of,
  replace our, port our, port the, port this, port my, port it
unless: port number, on port, the port, default port, a migration to, add an index, add a column,
  database migration to add
decisions:
  - topic: migration-target
    text: What is it moving from, and what to?
    options: []
    why: Every other choice depends on the two ends.
    category: scope
    unless: to, with, from, off, replace, in
  - topic: migration-database
    text: Which database should it move to?
    options: [PostgreSQL, MySQL, SQLite, MongoDB]
    why: Every other choice depends on the destination.
    category: tech_stack
    lasting: true
    when: different database, another database, new database
    unless: postgresql, mysql, sqlite, mongodb
  - topic: migration-pace
    text: Should it move all at once or in stages?
    options:
      - In stages, with old and new side by side
      - All at once
    recommended: In stages, with old and new side by side
    why: Stages lower the risk but need both versions to work together.
    category: architecture
    settledBy: gradual*, incremental*, at once, in stages, big bang, one go, step by step, one at a
      time, phased, in phases, module by module, page by page, cutover
  - topic: migration-downtime
    text: How much downtime is acceptable during the switch?
    options: [None, A few minutes, A planned maintenance window]
    why: No downtime means running and syncing both sides.
    category: deployment
    settledBy: downtime, maintenance window
    settledByValue: [duration]
    when: database, db, data, mysql, postgres*, mongo*, sqlite, server, aws, heroku, cloud, host*,
      azure, gcp, kubernetes, production, oracle
  - topic: migration-data
    text: How much of the existing data must come along?
    options:
      - All of it
      - Only recent or active records
      - None, start fresh
    recommended: All of it
    why: The volume sets how long the move takes and how it is checked.
    category: scope
    settledBy: all data, all the data, gb, tb, million, start fresh, history, everything, existing data
    when: database, db, data, mysql, postgres*, mongo*, sqlite, oracle, record, user, crm, wordpress
  - topic: migration-behaviour
    text: Must everything behave exactly as it does now?
    options:
      - Yes, exactly
      - Small differences are fine
      - Redesign along the way
    recommended: Yes, exactly
    why: Mixing changes into a move makes faults hard to trace.
    category: scope
    settledBy: same behaviour, same behavior, identical, redesign
  - topic: migration-rollback
    text: If it goes wrong, how should it be undone?
    options: [Keep the old version ready to switch back, Restore from a backup, Fix forward]
    recommended: Keep the old version ready to switch back
    why: A way back has to be built before the move.
    category: deployment
    settledBy: rollback, roll back, revert*, reversible
  - topic: migration-first
    text: Which part should move first?
    options: []
    why: A small, low-risk part proves the approach.
    category: scope
    after: migration-pace
    when: stages
