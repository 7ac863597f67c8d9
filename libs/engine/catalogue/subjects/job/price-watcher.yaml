raisedBy: price track*, track price, track* the price, price drop, price alert, price change,
  monitor* price, price monitor*, stock price, back in stock, exchange rate, website change,
  monitor* the price, price of, track* the real time price
implies: [script]
decisions:
  - topic: price-watcher-items
    text: Which products or prices should it follow?
    options: []
    why: Each needs an address or a symbol.
    category: scope
    settledBy: http, bitcoin, btc
    settledByValue: [address]
  - topic: price-watcher-source
    text: Where should the prices come from?
    options: [An official API, Scraped from the web page]
    why: Pages change, and their terms may forbid scraping.
    category: integrations
    settledBy: api, scrap*, amazon
  - topic: price-watcher-condition
    text: When should it notify you?
    options: [Below or above a target price, On a percentage change, On any change]
    why: Too many alerts get ignored.
    settledBy: below, above, threshold, percent
  - topic: price-watcher-channel
    text: How should it notify you?
    options: [Email, Text message, A chat or push notification]
    why: Each needs a sending service.
    category: integrations
    settledBy: email*, sms, telegram, slack, discord
  - topic: price-watcher-frequency
    text: How often should it check?
    options: [Every few minutes, Hourly, Daily]
    recommended: Hourly
    why: Frequent checks run into rate limits.
    category: deployment
    settledByValue: [schedule]
