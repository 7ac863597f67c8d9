raisedBy: marketplace, multi vendor, classified, classifieds, buy and sell, buying and selling,
  second hand, secondhand, buyers and sellers, peer to peer, used car, used good, used item, b2b,
  supplier directory, wholesale, trading platform for, can sell, sell their, in game item, trad* in
  game item, trad* item, trading card
implies: [web-app, database]
anyTheme: true
items: items
decisions:
  - topic: marketplace-listing
    text: What must a seller put in a listing?
    options: [Photos, Price and description, Category, Condition, Location]
    multiple: true
    why: These fields are what buyers can search and compare.
  - topic: marketplace-search
    text: How should buyers search for {items}?
    options: [By keyword, By category, By price range, By location]
    multiple: true
    why: Each filter needs a structured field on every listing.
    settledBy: search* by, filter* by
    about: search*, filter*
  - topic: marketplace-deal
    text: How do buyer and seller close a deal?
    options:
      - They message each other and settle privately
      - The buyer pays on the platform
      - The buyer sends an offer or inquiry
    why: Holding other people's money brings payouts and disputes.
    settledBy: escrow, stripe connect
    about: messag*, inquir*
  - topic: marketplace-approval
    text: Are new sellers and listings checked before they go live?
    options:
      - Published at once, removed if reported
      - Reviewed by an administrator first
      - Sellers verify their identity
    recommended: Published at once, removed if reported
    why: Open listings attract spam and fraud.
    settledBy: approv*, moderat*, verif*
  - topic: marketplace-trust
    text: Can buyers rate and review sellers?
    options:
      - Yes, after a completed deal
      - Yes, at any time
      - No ratings
    recommended: Yes, after a completed deal
    why: Ratings are how strangers decide whom to trust.
    settledBy: rating, review*
  - topic: marketplace-fees
    text: How does the marketplace earn money?
    options: [Commission on each sale, Listing fees, Seller subscriptions, It is free]
    why: Commission only works if payments go through the platform.
    settledBy: commission, fee, free, percent, take a cut
