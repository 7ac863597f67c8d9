raisedBy: price comparison, compare price, coupon, deals, discount code, cashback, affiliate,
  voucher, promotion
implies: [web-app, database]
decisions:
  - topic: deals-source
    text: Where do the prices and offers come from?
    options:
      - Retailers' feeds or APIs
      - Entered by staff
      - Submitted by users
      - Scraped from other sites
    why: The source decides how current they are.
    category: integrations
    settledBy: api, scrap*, feed
  - topic: deals-display
    text: How should offers be compared?
    options: [A side-by-side table, Sorted by price or discount, Price history chart, Ratings]
    multiple: true
    why: Comparing needs the same product matched across shops.
    settledBy: side by side
  - topic: deals-search
    text: How do visitors find an offer?
    options: [Keyword search, By category, By store or brand]
    multiple: true
    why: It sets the navigation.
    settledBy: search* by, filter* by
    about: search*, filter*
  - topic: deals-expiry
    text: What happens when an offer expires?
    options: [It is hidden automatically, It is marked as expired]
    recommended: It is hidden automatically
    why: Dead offers lose visitors' trust.
    settledBy: expir*
  - topic: deals-alerts
    text: Can visitors save offers or get price alerts?
    options:
      - Yes, by email
      - Favourites only
      - No
    why: Alerts need accounts and regular checks.
    settledBy: alert
