raisedBy: travel, trip, tour, tourism, tourist, itinerary, vacation, holiday planner, destination,
  sightseeing, attraction
unless: virtual tour, product tour, travel expense, destination folder, destination directory
implies: [web-app, database]
decisions:
  - topic: travel-search
    text: How do travellers search for a trip?
    options: [By destination, By dates, By budget, By activity or interest]
    multiple: true
    why: Each filter needs data on every trip.
    settledBy: search by, filter* by
    about: filter*, search*
  - topic: travel-details
    text: What should a destination or tour page show?
    options:
      - Photos and description
      - Day-by-day itinerary
      - Prices
      - Map of attractions
      - Traveller reviews
    multiple: true
    why: It sets the content to gather.
  - topic: travel-booking
    text: How do travellers book?
    options:
      - Book and pay online
      - Send an inquiry
      - Follow links to other booking sites
      - Information only
    why: Booking needs availability, payment and cancellation rules.
    about: book*
  - topic: travel-plans
    text: Can travellers build their own itinerary?
    options:
      - Yes, and share it with others
      - Yes, privately
      - They only save favourites
    why: Saved plans need accounts and an editor.
    settledBy: itinerary, planner
  - topic: travel-source
    text: Where does the travel information come from?
    options: [Our own staff, Travellers' posts, Outside flight and hotel APIs]
    why: Outside data has fees and usage limits.
    category: integrations
    settledBy: api
