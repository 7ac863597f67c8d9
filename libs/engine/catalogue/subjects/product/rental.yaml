raisedBy: rental, rent, renting, car hire, bike hire, equipment hire, leasing, car sharing, bike
  sharing, lending of
unless: apartment, house, housing, property, tenant, vacation rental, holiday rental
implies: [web-app, database]
decisions:
  - topic: rental-search
    text: How do customers find what they want to rent?
    options: [By pickup and return dates, By location, By type or model, By price]
    multiple: true
    why: Searching by date needs availability for each unit.
    settledBy: search by, filter* by
    about: filter*, search*
  - topic: rental-pricing
    text: How is the rental price worked out?
    options: [By the hour, By the day, By the week or month]
    why: The unit shapes the calendar and the invoice.
    settledBy: hourly, daily, per day, per hour, monthly
  - topic: rental-deposit
    text: What must a customer provide before renting?
    options: [A deposit, Proof of identity or a licence, Insurance, A signed agreement]
    multiple: true
    why: Each one is a step before the booking is confirmed.
    settledBy: deposit, licence, license, insurance
  - topic: rental-returns
    text: What happens after a late or damaged return?
    options: [A fee is charged automatically, Staff decide case by case]
    why: A late return can collide with the next booking.
    settledBy: late fee, damage*
  - topic: rental-cancellation
    text: Can a reservation be changed or cancelled?
    options:
      - Yes, until a cut-off time
      - Only by contacting staff
    recommended: Yes, until a cut-off time
    why: The rule affects refunds and availability.
    settledBy: cancel*
