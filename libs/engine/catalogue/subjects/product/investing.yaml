raisedBy: investment, stock market, stock price, stock report, stock analysis, stock trading, stock
  portfolio, stock data, stock information, stock quote, stocks and, investing, investor, crypto,
  cryptocurrency, bitcoin, forex, share price, mutual fund, portfolio tracker, ticker
hintedBy: stock, fund, market, trading
implies: [web-app, database]
decisions:
  - topic: investing-assets
    text: Which markets or assets should it cover?
    options: [Stocks, Funds and ETFs, Cryptocurrencies, Currencies]
    multiple: true
    why: Each market has its own data provider.
    category: scope
    settledBy: crypto*, bitcoin, forex, nasdaq, etf
  - topic: investing-figures
    text: What should be shown for each one?
    options:
      - Current price and change
      - Historical price chart
      - Financial ratios
      - Technical indicators
      - Related news
    multiple: true
    why: Fundamentals and news cost extra to license.
  - topic: investing-data
    text: How fresh must market data be?
    options: [Real time, Delayed by some minutes, End of day]
    recommended: Delayed by some minutes
    why: Real-time quotes are expensive.
    category: integrations
    settledBy: live
    settledByValue: [schedule]
  - topic: investing-personal
    text: What can users do with their picks?
    options:
      - Keep a watchlist
      - Track portfolio profit and loss
      - Set price alerts
      - Compare side by side
      - Export a report
    multiple: true
    why: Personal data needs accounts.
    about: watchlist, alert
  - topic: investing-trades
    text: Does it place trades?
    options:
      - No, information only
      - Simulated trades
      - Real trades through a broker
    recommended: No, information only
    why: Real trades are regulated and can lose money.
    category: scope
    settledBy: paper trading, simulat*, broker
    unless: report, tracker
