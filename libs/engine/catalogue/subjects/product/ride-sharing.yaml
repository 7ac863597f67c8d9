raisedBy: ride sharing, rideshare, ride hailing, carpool*, taxi, uber, chauffeur
implies: [web-app, database]
decisions:
  - topic: ride-sharing-matching
    text: How are riders matched with drivers?
    options:
      - The nearest driver, automatically
      - Drivers accept requests
      - Riders pick from posted trips
    why: Live matching needs every driver's location.
    settledBy: nearest
  - topic: ride-sharing-fare
    text: How is the fare worked out?
    options: [By distance and time, A fixed price per route, Costs are shared]
    why: Riders expect the price before they confirm.
    settledBy: fare, fixed price
  - topic: ride-sharing-tracking
    text: Should riders see the driver live on a map?
    options:
      - Yes
      - No, only a pickup time
    recommended: Yes
    why: Live location needs a mobile app and a map service.
    settledBy: track*, live map
  - topic: ride-sharing-safety
    text: How are drivers vetted?
    options:
      - Licence and vehicle check
      - Ratings after each ride
      - Approval by an administrator
    multiple: true
    why: Strangers share a car on the strength of it.
    about: verif*, rating
  - topic: ride-sharing-cancellation
    text: What happens when a ride is cancelled late?
    options: [A fee is charged, It is free]
    why: Late cancellations cost drivers money.
    settledBy: cancel*
