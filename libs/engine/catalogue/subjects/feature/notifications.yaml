raisedBy: notif*, push alert, reminder, alerts, sms, text message, confirmation email, welcome
  email, send* a welcome
decisions:
  - topic: notifications-events
    text: Which events should send a notification?
    options: []
    why: Too many and people turn them all off.
    settledBy: reminder, confirmation
    unless: when, whenever
  - topic: notifications-channels
    text: How should people be notified?
    options: [Email, Inside the app, Push notification, Text message]
    multiple: true
    recommended: Email
    why: Each channel needs its own service.
    settledBy: email, push, sms, slack, in app, text message, in the app, webhook, discord, teams, whatsapp
  - topic: notifications-timing
    text: Should messages go out at once or be grouped?
    options: [At once, In a daily digest, Each person chooses]
    recommended: At once
    why: Digests need a scheduler.
    settledBy: digest, immediate*, real time, reminder
  - topic: notifications-opt-out
    text: Can people turn notifications off?
    options:
      - Yes, each kind separately
      - All or nothing
      - No
    recommended: Yes, each kind separately
    why: Marketing messages must have a way out.
    settledBy: unsubscribe, opt out, preference
    lasting: true
