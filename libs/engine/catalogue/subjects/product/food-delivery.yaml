raisedBy: food delivery, food ordering, order food, takeaway, takeout, meal delivery, grocery
  delivery, meal kit, online ordering, canteen
implies: [web-app, database]
decisions:
  - topic: food-delivery-vendors
    text: Is it for one kitchen or for many?
    options:
      - One kitchen or shop
      - Many, each managing its own menu
    why: Many vendors need their own accounts and payouts.
    category: scope
    settledBy: restaurants in, multiple restaurant, my restaurant, our restaurant
  - topic: food-delivery-menu
    text: How can customers customise the dishes in their cart?
    options: [Size, Extras and toppings, Notes for the kitchen]
    multiple: true
    why: Options change how prices are worked out.
    settledBy: topping
    about: customi*
  - topic: food-delivery-area
    text: How are the delivery area and fee decided?
    options: [By distance from the address, By postcode, A flat fee, Pickup only]
    why: Orders from too far away have to be refused before payment.
    settledBy: radius, postcode, zip code, flat fee
  - topic: food-delivery-tracking
    text: How do customers follow their order?
    options:
      - Status updates and an estimated time
      - The driver live on a map
      - A confirmation only
    recommended: Status updates and an estimated time
    why: Live tracking needs an app for drivers.
    about: track*
  - topic: food-delivery-payment
    text: How do customers pay?
    options: [Card online, Cash on delivery, Mobile wallet]
    multiple: true
    why: Paying online needs a provider and refunds.
    settledBy: cash, stripe, paypal
