raisedBy: volunteer*
implies: [web-app, database]
decisions:
  - topic: volunteering-signup
    text: What do volunteers tell you when they join?
    options: [Contact details, Skills and interests, Availability, Background check]
    multiple: true
    why: It decides which work they can be offered.
  - topic: volunteering-shifts
    text: How are volunteers matched with shifts or activities?
    options: [They browse and sign up, A coordinator assigns them]
    recommended: They browse and sign up
    why: Self-service needs a limit on places.
  - topic: volunteering-hours
    text: Are their hours recorded?
    options: [By check-in, They enter them, No]
    why: Funders often ask for the totals.
    settledBy: hours
  - topic: volunteering-messages
    text: Which messages should go out?
    options: [Confirmation, A reminder before a shift, Calls for help]
    multiple: true
    why: Reminders cut no-shows.
    settledBy: email remind*, sms remind*, push
    about: remind*
