raisedBy: gift registry, gift list, secret santa, gift idea, wishlist app, wishlist site, gift exchange
implies: [web-app, database]
decisions:
  - topic: gift-list-adding
    text: How are gifts added to a list?
    options: [By pasting a link to any shop, Typed in by hand, From our own catalogue]
    recommended: By pasting a link to any shop
    why: Reading other shops' pages is unreliable.
  - topic: gift-list-reserving
    text: How do guests avoid buying the same thing?
    options:
      - They reserve a gift, unseen by the recipient
      - They contribute money towards it
    recommended: They reserve a gift, unseen by the recipient
    why: Contributions need a payment provider.
  - topic: gift-list-sharing
    text: How is a list shared?
    options: [By a private link, By invitation, Publicly]
    recommended: By a private link
    why: It decides whether guests need accounts.
  - topic: gift-list-reminders
    text: Should it remind people as the date nears?
    options:
      - Yes, by email
      - No
    why: Reminders need a sending service.
    settledBy: remind*
