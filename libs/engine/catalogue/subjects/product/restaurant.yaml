raisedBy: restaurant, cafe, café, coffee shop, bakery, bistro, pizzeria, food truck, catering,
  diner, brewery, pub, sports bar, wine bar, cocktail bar
implies: [website]
nouns: restaurant, cafe, coffee shop, bakery, pizzeria, food truck, brewery, pub
decisions:
  - topic: restaurant-menu
    text: What should the menu show for each item?
    options: [Price and description, Photo, Allergens and dietary labels, Daily specials]
    multiple: true
    why: The menu is what most visitors come for.
    settledBy: allergen
  - topic: restaurant-orders
    text: Can customers order online?
    options:
      - No, the menu is only for viewing
      - Order for pickup
      - Order for delivery
    why: Ordering adds a cart, payment and a screen for the kitchen.
    settledBy: order*, delivery, takeaway, takeout
  - topic: restaurant-tables
    text: How do guests reserve a table?
    options:
      - Book online by date, time and party size
      - By phone
      - No reservations
    why: Online reservations must know how many tables are free.
    about: reserv*, booking
    unless: bakery, food truck, catering
  - topic: restaurant-info
    text: What else should visitors see about the {noun}?
    options:
      - Opening hours
      - Address and map
      - Photo gallery
      - Customer reviews
      - Contact details
    multiple: true
    why: It sets the pages and the content to collect.
  - topic: restaurant-updates
    text: How often does the menu change, and who updates it?
    options:
      - Often, by staff in an editor
      - Rarely, by a developer
    why: Frequent changes need an editor.
    settledBy: cms, admin
