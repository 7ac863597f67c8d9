raisedBy: logistics, shipment, parcel, package tracking, courier, freight, fleet, delivery tracking,
  delivery management, dispatch, vehicle tracking, shipping company, cargo, track* order, order
  tracking, track* deliver*, track* package
implies: [web-app, database]
backOffice: true
decisions:
  - topic: logistics-tracking
    text: How do customers track a shipment?
    options:
      - By tracking number, with a status timeline
      - Live on a map
      - By email or text updates
    recommended: By tracking number, with a status timeline
    why: Live location needs a device in each vehicle.
    settledBy: tracking number, gps, live map
  - topic: logistics-orders
    text: What is entered for a new shipment?
    options: [Sender and recipient addresses, Weight and size, Pickup time, Service level]
    multiple: true
    why: These determine the price and the route.
  - topic: logistics-assignment
    text: How are drivers and routes assigned?
    options:
      - By a dispatcher
      - Automatically, with route optimisation
      - By an outside carrier
    why: Optimising routes is a project of its own.
    settledBy: optimi*, dispatcher
  - topic: logistics-proof
    text: How is a delivery confirmed?
    options: [Signature, Photo, Barcode scan]
    multiple: true
    why: Proof settles disputes.
    settledBy: signature, proof of delivery
  - topic: logistics-problems
    text: What happens when a delivery fails or is delayed?
    options: [Notify the customer and reschedule, Return to the sender]
    recommended: Notify the customer and reschedule
    why: Exceptions are where most support calls come from.
    settledBy: delay*, failed deliver*
