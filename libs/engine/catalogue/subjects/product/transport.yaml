raisedBy: flight, airline, bus ticket, train ticket, bus booking, flight booking, ferry, public
  transport, transit, railway ticket, train timetable, bus timetable, train schedule, bus schedule,
  bus route, train time
implies: [web-app, database]
decisions:
  - topic: transport-search
    text: What does a passenger search by?
    options: [Departure and destination, Date, One-way or return, Number of passengers, Class]
    multiple: true
    why: The search form follows the timetable data.
    about: search*
  - topic: transport-results
    text: How are the results sorted and filtered?
    options: [Price, Departure time, Duration, Number of stops]
    multiple: true
    why: Passengers compare on these.
    settledBy: filter* by, sort* by
    about: sort*, filter*
  - topic: transport-source
    text: Where do schedules and fares come from?
    options: [Entered by our staff, An outside API, Sample data for now]
    why: Live fares need a contract with a provider.
    category: integrations
    settledBy: api, gtfs
  - topic: transport-seats
    text: Do passengers choose their seats?
    options:
      - Yes, from a seat map
      - No, seats are assigned
    why: A seat must be held while its buyer pays.
    settledBy: seat*
  - topic: transport-changes
    text: Can a ticket be changed or refunded?
    options:
      - Yes, for a fee until departure
      - Free of charge
      - Never
    recommended: Yes, for a fee until departure
    why: The rule decides how seats return to sale.
    settledBy: refund*, cancel*
