raisedBy: time tracking, time tracker, timesheet, track time, billable hour, work hours, working
  hours, time management
implies: [web-app, database]
scriptable: true
decisions:
  - topic: time-tracking-entry
    text: How is time recorded?
    options: [A start and stop timer, Typed in by hand, Both]
    recommended: A start and stop timer
    why: A running timer must survive a closed tab.
    settledBy: timer, manual*
  - topic: time-tracking-grouping
    text: What is time recorded against?
    options: [Projects, Tasks, Clients, Tags]
    multiple: true
    why: It decides what reports can show.
    settledBy: by project, per project, client
  - topic: time-tracking-reports
    text: Which summaries are needed?
    options: [Daily and weekly totals, Charts by project, Billable amounts, CSV export]
    multiple: true
    why: Billing needs hourly rates.
    about: report*
  - topic: time-tracking-team
    text: Is it for one person or a team?
    options:
      - One person
      - A team, with a manager's approval
    why: A team needs accounts and permissions.
    category: scope
    settledBy: employee
    unless: team, my, personal
