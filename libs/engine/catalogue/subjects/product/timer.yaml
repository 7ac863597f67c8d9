raisedBy: stopwatch, countdown, counts down, count down, timer, world clock, clock
unless: clock in, clocking, pomodoro
implies: [web-app]
decisions:
  - topic: timer-target
    text: What does it count to?
    options: [One fixed date, A date or duration that people set, Repeating intervals]
    why: Settable timers need controls and storage.
    category: scope
    settledBy: new year, christmas, launch
  - topic: timer-zone
    text: Whose time zone applies?
    options: [Each visitor's own, One fixed zone]
    recommended: Each visitor's own
    why: Otherwise it ends at different moments than people expect.
    settledBy: utc, time zone
  - topic: timer-end
    text: What happens when the time is up?
    options: [A message, A sound, An animation]
    multiple: true
    why: Browsers play sound only after a click.
