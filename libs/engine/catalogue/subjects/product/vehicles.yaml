raisedBy: car dealer*, dealership, automotive, car sales, auto parts, car listing, vehicle, car
  website, car repair, auto repair, garage, motorcycle
hintedBy: car
implies: [web-app, database]
decisions:
  - topic: vehicles-search
    text: How do visitors search for a vehicle?
    options: [Make and model, Price range, Year and mileage, Fuel type]
    multiple: true
    why: Each filter needs a field on every vehicle.
    settledBy: filter* by
    about: filter*, search*
  - topic: vehicles-details
    text: What does a vehicle's page show?
    options: [Photos, Specifications, Price, Service history]
    multiple: true
    why: Someone has to enter it for each one.
  - topic: vehicles-actions
    text: What can a customer do online?
    options: [Book a test drive, Book a service, Request a quote, Compare models]
    multiple: true
    why: Each is a form that staff must answer.
  - topic: vehicles-finance
    text: Should it estimate finance or trade-in values?
    options: [A monthly payment calculator, A trade-in form, Neither]
    why: Finance figures are regulated.
    settledBy: financ*, trade in
