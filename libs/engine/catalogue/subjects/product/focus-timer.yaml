raisedBy: pomodoro, focus timer, study timer, interval timer
implies: [web-app]
decisions:
  - topic: focus-timer-lengths
    text: How long are the work periods and breaks?
    options:
      - 25 and 5 minutes, adjustable
      - Fixed lengths
    recommended: 25 and 5 minutes, adjustable
    why: Adjustable lengths need a settings screen.
    settledBy: number minute
  - topic: focus-timer-signal
    text: How is the end of a period announced?
    options: [A sound, A desktop notification, A change on the page]
    multiple: true
    why: Browsers slow down timers in background tabs.
  - topic: focus-timer-tasks
    text: Is time linked to tasks?
    options:
      - No, it is only a timer
      - Yes, with a task list
    why: A task list doubles the size of the app.
    settledBy: task list
  - topic: focus-timer-history
    text: Should it keep statistics?
    options:
      - Daily and weekly totals, on the device
      - In an account
      - No
    recommended: Daily and weekly totals, on the device
    why: Statistics need storage.
    settledBy: statistic
