raisedBy: event ticket*, ticketing for, concert, conference, festival, meetup, event management,
  event registration, event planning, event website, event listing, event platform, event booking,
  local event, community event, exhibition, rsvp, sell ticket, ticket booking, ticket sale, cinema,
  theatre, theater, seminar, webinar, hackathon, concert ticket, sell* ticket, sell* concert ticket,
  sell* event ticket
hintedBy: event, workshop
unless: video conference, wedding
implies: [web-app, database]
decisions:
  - topic: events-details
    text: What should each event's page show?
    options:
      - Date, time and venue
      - Schedule
      - Speakers or performers
      - Map
      - Photos
    multiple: true
    why: It sets what organisers must enter.
  - topic: events-registration
    text: How do attendees register?
    options: [Free registration form, Paid tickets of several types, Reserved seats]
    why: Paid tickets need payment, and seats need a seat map.
    settledBy: free, paid, seat*, rsvp
  - topic: events-capacity
    text: What happens when an event is full?
    options: [Registration closes, A waiting list opens, There is no limit]
    recommended: Registration closes
    why: Places must not be oversold when many people register at once.
    settledBy: waitlist, waiting list, capacity, sold out
  - topic: events-discovery
    text: How do people find events?
    options:
      - A calendar view
      - Search by keyword
      - Filter by date, category or location
    multiple: true
    why: A single event needs none of this.
    settledBy: calendar, search* by, filter* by
    about: filter*, search*
    unless: a conference, our conference, a festival, our festival, hackathon
  - topic: events-messages
    text: What do attendees receive after registering?
    options: [A confirmation email, A ticket with a QR code, A reminder before the event]
    multiple: true
    recommended: A confirmation email
    why: Tickets need checking at the door.
    settledBy: qr, confirm*, email remind*, sms remind*, push
    about: remind*
  - topic: events-refunds
    text: Can tickets be refunded or transferred?
    options: [Refunded until a cut-off date, Transferred only, Neither]
    why: The rule must be shown before purchase.
    settledBy: refund*
    after: events-registration
    when: paid, seat
