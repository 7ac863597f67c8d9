raisedBy: hotel, hostel, guesthouse, guest house, accommodation, vacation rental, holiday rental,
  airbnb, bed and breakfast, resort, homestay, campsite, hotel booking, hotel reservation
implies: [web-app, database]
decisions:
  - topic: hotel-search
    text: How do guests search for a place to stay?
    options:
      - Check-in and check-out dates
      - Number of guests
      - Location
      - Price range
      - Amenities
    multiple: true
    why: Searching by date needs a calendar for every room.
    settledBy: search by, filter* by
    about: filter*, search*
    unless: a hotel in, my hotel, our hotel, for a hotel
  - topic: hotel-rooms
    text: What should each room's page show?
    options: [Photos, Price per night, Amenities, Availability calendar, Guest reviews]
    multiple: true
    why: Guests decide on these details.
  - topic: hotel-confirmation
    text: How is a reservation confirmed, so that no room is double booked?
    options:
      - Instantly, from live availability
      - After the host approves
      - By syncing with other booking sites
    recommended: Instantly, from live availability
    why: Rooms sold elsewhere too need their calendars kept in step.
    settledBy: instant*, approv*, ical, channel manager
  - topic: hotel-cancellation
    text: What is the cancellation and refund policy?
    options: [Free until a set date, Partial refund, Non-refundable]
    recommended: Free until a set date
    why: It decides when money is taken and returned.
    settledBy: cancel*, refund*
  - topic: hotel-pricing
    text: Do prices vary?
    options: [A fixed nightly rate, By season or weekend, By length of stay]
    why: Variable rates need a price for each night.
    settledBy: season*, dynamic pric*, fixed price
