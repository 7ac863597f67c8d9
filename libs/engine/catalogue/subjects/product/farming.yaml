raisedBy: farm, farming, agricultur*, crop, garden, gardening, plant, livestock, greenhouse,
  harvest, houseplant
unless: crop image, crop photo, resize, power plant, solar farm, wind farm, swap
implies: [web-app, database]
nouns: plant, crop, field, animal
backOffice: true
decisions:
  - topic: farming-records
    text: What is recorded for each {noun}?
    options:
      - Variety and location
      - Planting and harvest dates
      - Watering and feeding
      - Photos
      - Yield and costs
    multiple: true
    why: The fields shape every screen.
  - topic: farming-reminders
    text: Which tasks should it remind you of?
    options: [Watering, Fertilising, Harvesting, Pest checks]
    multiple: true
    why: Reminders need a schedule for each variety.
    settledBy: email remind*, sms remind*, push
    about: remind*
  - topic: farming-advice
    text: Should it give growing advice?
    options:
      - Care guides
      - Advice based on the weather
      - No, records only
    why: Advice needs a trustworthy source.
    settledBy: guide, advice
  - topic: farming-data
    text: Does any data come in automatically?
    options:
      - From sensors
      - From a weather service
      - No, all by hand
    why: Devices need an integration each.
    category: integrations
    settledBy: sensor, manual*
