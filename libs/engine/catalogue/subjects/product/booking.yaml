raisedBy: booking, reservation, appointment, reserve, book a, book an, book online, time slot,
  salon, barber, barbershop, spa, book room, book court, book desk, groom*, counsel*, mental health
  counsel*, therapist, consultation booking
hintedBy: hairdresser, tutor, massage
unless: travel, flight, hotel, hostel, ticket, rental, parking
implies: [web-app, database]
anyTheme: true
nouns: booking, appointment, reservation
decisions:
  - topic: booking-conflict
    text: What should happen when two people want the same time slot?
    options:
      - The first gets it, so no double booking
      - The second joins a waiting list
      - Staff decide
    recommended: The first gets it, so no double booking
    why: Double bookings have to be prevented where the data is stored.
    settledBy:
      double book*, waitlist, waiting list, first come, overbook*, overlap*, one booking per,
      capacity
  - topic: booking-availability
    text: How are the available dates and times set?
    options:
      - Fixed slots within opening hours
      - Each staff member's own calendar
      - Any start time and duration
    recommended: Fixed slots within opening hours
    why: Availability is the heart of the data model.
    settledBy: opening hours, minute slot, hour slot, fixed slot, google calendar, business hours,
      working hours, slots from, slots of, nine to five
  - topic: booking-cancellation
    text: Can a {noun} be cancelled or rescheduled?
    options:
      - Yes, until a cut-off time
      - Yes, at any time
      - Only by contacting staff
    recommended: Yes, until a cut-off time
    why: The rule affects refunds and how freed slots are offered again.
    settledBy: cancel*, reschedul*, are final, non refundable
  - topic: booking-confirmation
    text: How is a {noun} confirmed?
    options:
      - At once, with an email and a reminder
      - By text message
      - After staff approve it
    recommended: At once, with an email and a reminder
    why: Approval adds a pending state, and messages need a sending service.
    settledBy: confirm*, approv*, email remind*, sms remind*, push
    about: remind*
  - topic: booking-payment
    text: When is a {noun} paid for?
    options: [Pay online when booking, A deposit online, In person, It is free]
    why: Taking money online brings in a provider and refunds.
    settledBy: pay*, deposit, free, stripe, prepaid, cash, at the venue, on arrival, upfront
    unless: meeting room, desk, office
  - topic: booking-cutoff
    text: How long before a {noun} does cancelling close?
    options: [2 hours, 24 hours, 48 hours]
    recommended: 24 hours
    why: Later cancellations leave slots that nobody can fill.
    settledByValue: [duration]
    after: booking-cancellation
    when: cut off
