raisedBy: field, column, property, attribute, timestamp
when: add, include
decisions:
  - topic: new-field-existing
    text: What should the new field hold for records that already exist?
    options:
      - Nothing, it stays empty
      - A default value
      - A value worked out from existing data
    why: Filling it in takes a migration.
    settledBy: nullable, optional, default*, backfill*, null
    unless: response, payload
    category: architecture
  - topic: new-field-reach
    text: Should the new field also appear wherever else these records are shown or edited?
    options:
      - No, only where the task says
      - Yes, everywhere
    recommended: No, only where the task says
    why: Forms, exports and API responses each need their own change.
    settledBy: only, everywhere, expose*
    category: scope
  - shared: edit-test
