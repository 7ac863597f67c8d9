raisedBy: parking, car park, charging station, parking garage
unless: permit
implies: [web-app, database]
decisions:
  - topic: parking-search
    text: How do drivers find a space?
    options:
      - On a map, near a destination
      - By date and time
      - By price
    multiple: true
    why: A map needs coordinates for every site.
    settledBy: search* by
    about: search*
  - topic: parking-availability
    text: How is availability known?
    options: [From bookings alone, From sensors or barriers, Updated by staff]
    why: A space must never be double booked.
    settledBy: sensor
  - topic: parking-booking
    text: Can a space be reserved in advance?
    options:
      - Yes, and cancelled until it starts
      - Yes, with no refund
      - No
    recommended: Yes, and cancelled until it starts
    why: Reservations need a rule for overstays.
    settledBy: cancel*
  - topic: parking-payment
    text: How is it paid for?
    options:
      - Online, by the hour
      - A monthly pass
      - On exit
    multiple: true
    why: Paying online needs a provider.
  - topic: parking-records
    text: What can drivers see afterwards?
    options: [Booking history, Receipts, Saved vehicles]
    multiple: true
    why: These need accounts.
