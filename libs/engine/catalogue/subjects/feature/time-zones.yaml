raisedBy: time zone, timezone, daylight saving
unless: clock, converter
decisions:
  - topic: time-zones-display
    text: In whose time zone should times be shown?
    options: [The viewer's device, One chosen in their profile, The organisation's or venue's]
    recommended: The viewer's device
    why: Emails and reports have no device to ask.
    settledBy: local time
    lasting: true
  - topic: time-zones-stored
    text: How are times stored today?
    options:
      - In UTC
      - In a local time
      - Mixed, or not sure
    why: Local times must be converted, and some are ambiguous.
    settledBy: utc
    category: architecture
  - topic: time-zones-recurring
    text: Should a repeating event keep its clock time when the clocks change?
    options: [Yes, No, Nothing repeats]
    recommended: Yes
    why: That needs the zone stored with the event.
    settledBy: wall clock
    lasting: true
  - topic: time-zones-day
    text: When does a day end, for deadlines and reports?
    options: [At the user's midnight, At the organisation's midnight, At midnight UTC]
    why: Totals differ with the boundary.
    settledBy: midnight
    lasting: true
