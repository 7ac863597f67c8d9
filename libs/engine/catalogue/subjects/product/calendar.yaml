raisedBy: calendar, meeting schedul*, agenda, shift schedul*, staff schedul*, rota,
  roster, timetable, scheduling app, scheduling system, employee shift, work shift, shift
hintedBy: scheduler
unless: cron, job scheduler, task scheduler, night shift, layout shift
implies: [web-app, database]
scriptable: true
decisions:
  - topic: calendar-views
    text: Which calendar views are needed?
    options: [Day, Week, Month, Agenda list]
    multiple: true
    why: Each view is its own layout.
  - topic: calendar-repeats
    text: Can entries repeat?
    options:
      - Yes, daily, weekly or monthly
      - No, each is separate
    recommended: Yes, daily, weekly or monthly
    why: Repeats with exceptions are the hardest part of a calendar.
    settledBy: recurring, repeat*
  - topic: calendar-conflicts
    text: What should happen when two entries overlap?
    options: [Warn but allow it, Refuse the second, Suggest a free time]
    recommended: Warn but allow it
    why: It decides how strictly times are checked.
    settledBy: conflict*, overlap*
  - topic: calendar-reminders
    text: How are people reminded?
    options: [Email, Push notification, Text message]
    multiple: true
    why: Reminders need a background service.
    settledBy: email remind*, sms remind*, push
    about: remind*
  - topic: calendar-sync
    text: Should it sync with other calendars?
    options: [Google Calendar, Outlook, An iCal feed]
    multiple: true
    why: Two-way sync needs each person's permission.
    category: integrations
    settledBy: google calendar, outlook, ical, sync*
