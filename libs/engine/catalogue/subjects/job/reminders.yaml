raisedBy: remind*, alarm, schedul* task, task schedul*, job schedul*, schedul* meeting, schedul*
  appointment, countdown, cron
hintedBy: schedul*, notif*
unless: website, web page
implies: [script]
decisions:
  - topic: reminders-what
    text: What should people be reminded of, and where is that listed?
    options: [In a calendar, In a file or spreadsheet, Entered by hand]
    why: It needs one reliable list.
    category: scope
    settledBy: google calendar, outlook, csv, spreadsheet, standup, birthday
    when: remind*, alarm
  - topic: reminders-jobs
    text: Which tasks should it schedule, and where are they listed?
    options: [In a calendar, In a file or spreadsheet, Entered by hand]
    why: It needs one reliable list.
    category: scope
    settledBy: google calendar, outlook, csv, spreadsheet
    unless: remind*, alarm
  - topic: reminders-timing
    text: When should each one be triggered?
    options: [At a set time, At regular intervals, Some time before a deadline]
    why: Time zones and repeats need rules.
    settledByValue: [schedule]
    unless: before
  - topic: reminders-channel
    text: How should it notify you?
    options: [Desktop notification, Email, Text message, Chat message]
    multiple: true
    why: Each needs its own service.
    category: integrations
    settledBy: email*, sms, slack, desktop, telegram, push, discord, bot, teams
  - topic: reminders-missed
    text: What if the computer was off at the time?
    options: [Catch up when it starts, Skip that one]
    recommended: Catch up when it starts
    why: Missed runs are otherwise silent.
    settledBy: missed
    unless: bot
