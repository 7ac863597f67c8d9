raisedBy: equipment maintenance, maintenance management, preventive maintenance, maintenance
  schedul*, facility management, facilities management, field service, maintenance record, track
  maintenance
implies: [web-app, database]
decisions:
  - topic: maintenance-equipment
    text: What is recorded about each piece of equipment?
    options: [Model and serial number, Location, Current status, Service history, Manuals]
    multiple: true
    why: The fields shape every screen.
  - topic: maintenance-planning
    text: What triggers maintenance?
    options: [A fixed schedule, Hours of use, A reported fault]
    multiple: true
    why: Schedules need reminders.
  - topic: maintenance-jobs
    text: How is the work assigned and tracked?
    options: [Work orders with an assignee and a status, A shared list]
    recommended: Work orders with an assignee and a status
    why: Unassigned work gets forgotten.
  - topic: maintenance-reports
    text: Which reports are needed?
    options: [Overdue work, Downtime, Costs and spare parts]
    multiple: true
    why: Reports decide what must be recorded.
    about: report*
