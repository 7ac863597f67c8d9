raisedBy: fitness, workout, exercise, gym, running app, personal train*, yoga, weightlifting,
  training log, step counter, cycling
unless: yoga studio
implies: [web-app, database]
decisions:
  - topic: fitness-logging
    text: What is logged for a workout?
    options:
      - Sets, reps and weight
      - Duration and distance
      - Calories burned
      - Body measurements
    multiple: true
    why: Strength and endurance need different records.
    settledBy: reps, distance
  - topic: fitness-plans
    text: Where do training plans come from?
    options: [People build their own, Ready-made plans by level, A coach assigns them]
    why: Ready-made plans need an exercise library with videos.
    settledBy: coach, trainer
  - topic: fitness-progress
    text: How is progress shown?
    options: [Charts over time, Goals, Personal records, Streaks and badges]
    multiple: true
    why: Seeing progress keeps people going.
    about: chart, progress
  - topic: fitness-devices
    text: Should it sync with wearables or health apps?
    options:
      - No, manual entry
      - Apple Health or Google Fit
      - Fitbit, Garmin or Strava
    recommended: No, manual entry
    why: Some of these work only from a native app.
    category: integrations
    settledBy: fitbit, garmin, strava, apple health, wearable
  - topic: fitness-classes
    text: Can members book classes or trainers?
    options:
      - Yes, from a schedule with limited places
      - No
    why: Booking needs capacity and cancellation rules.
    settledBy: book*
    when: gym, studio, yoga, club
