raisedBy: habit, meditation, mental health, mindfulness, wellness, wellbeing, sleep track*, health
  track*, health monitor*, health management, symptom, medication, therapy, psycholog*, goal track*,
  period track*, mood track*, mood journal, blood pressure, blood sugar
hintedBy: health, mood
implies: [web-app, database]
decisions:
  - topic: wellbeing-entries
    text: What do people record each day?
    options: [Habits done, Mood, Sleep, Health measurements, Notes]
    multiple: true
    why: Daily entry has to take seconds.
    settledBy: habit, mood, sleep, medication
  - topic: wellbeing-reminders
    text: How are people reminded?
    options: [A notification at a time they choose, Email, No reminders]
    recommended: A notification at a time they choose
    why: Reminders must fire while the app is closed.
    settledBy: email remind*, sms remind*, push
    about: remind*
  - topic: wellbeing-progress
    text: How is progress shown?
    options: [Streaks, A calendar view, Trend charts, Weekly reports]
    multiple: true
    why: Seeing progress keeps people going.
    about: streak, chart
  - topic: wellbeing-guidance
    text: Does it offer guidance as well?
    options:
      - Articles and tips
      - Guided exercises
      - Self-assessment questionnaires
      - Contact with a professional
    multiple: true
    why: Health advice needs a qualified author.
  - topic: wellbeing-privacy
    text: Who can see a person's entries?
    options: [Only that person, A coach or clinician too, Friends whom they choose]
    recommended: Only that person
    why: This is sensitive personal data.
    settledBy: private
    about: shar*
