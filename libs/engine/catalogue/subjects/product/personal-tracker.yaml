hintedBy: track* my, log my, record my, track* their, my daily, their daily, to log, for logging, to record
implies: [web-app, database]
weight: 0.35
decisions:
  - topic: personal-tracker-entry
    text: What do you record each time?
    options: [An amount, Date and time, A category, A note or photo]
    multiple: true
    why: Logging has to take seconds, or it stops.
  - topic: personal-tracker-goals
    text: Should there be goals or reminders?
    options: [A daily or weekly goal, Reminder notifications, Neither]
    multiple: true
    why: Reminders must fire while it is closed.
    settledBy: goal, remind*
  - topic: personal-tracker-history
    text: How should the history be shown?
    options: [Trend charts, A calendar, Totals by week or month, A list that can be edited]
    multiple: true
    why: It is the reason to keep the record.
    about: chart
  - topic: personal-tracker-storage
    text: Where is the data kept?
    options:
      - On one device, with no account
      - In an account, synced across devices
    why: Sync needs sign-in and a server.
    category: architecture
    settledBy: offline, sync*
    about: account
