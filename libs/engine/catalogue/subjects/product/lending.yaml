raisedBy: equipment loan, tool loan, device loan, laptop loan, equipment lending, tool lending,
  lend, tool library, tool sharing, swap, swapping, barter, give away, giveaway, borrow*,
  book exchange, trad* book, exchang* book, trad* clothes, exchang* clothes
implies: [web-app, database]
anyTheme: true
items: items
decisions:
  - topic: lending-listing
    text: What should a listing say about the {items} on offer?
    options: [Photos, Description and condition, Location, When it is available]
    multiple: true
    why: People decide from these whether to ask.
  - topic: lending-requests
    text: How does someone ask for one?
    options:
      - They send a request that the owner accepts
      - They message the owner
      - The first to claim it gets it
    recommended: They send a request that the owner accepts
    why: Two people may want the same thing.
  - topic: lending-trust
    text: How do people know whom to trust?
    options: [Ratings, Verified identity or address, Joining by invitation]
    multiple: true
    why: They are dealing with strangers.
    about: rating, verif*
  - topic: lending-area
    text: How do people find what is near them?
    options: [Search by distance, By neighbourhood or group, Location doesn't matter]
    why: Exact addresses should stay private.
    settledBy: map, radius
    about: search*
