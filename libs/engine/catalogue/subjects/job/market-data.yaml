raisedBy: stock market, stock price, stock data, share price, market data, cryptocurrency, bitcoin,
  financial data, stock trend
unless: website, dashboard, app, platform
implies: [language]
decisions:
  - topic: market-data-symbols
    text: Which stocks, coins or indexes should it cover?
    options: []
    why: Each needs its ticker symbol.
    category: scope
    settledBy: bitcoin, btc, aapl, nasdaq
  - topic: market-data-source
    text: Which data source should it use?
    options: [Yahoo Finance, Alpha Vantage, An exchange's API, My own CSV files]
    why: Sources differ in cost, delay and limits.
    category: integrations
    settledBy: yahoo, yfinance, coingecko, binance, csv
  - topic: market-data-period
    text: Which time period and interval do you need?
    options: [Live prices, Daily prices for the past year, Several years of history]
    why: Fine intervals are only available for recent dates.
    category: scope
    settledBy: real time, live, every
    unless: past, last
  - topic: market-data-output
    text: What should come out?
    options: [A chart, A CSV file, Indicators such as moving averages, Alerts]
    why: It should suit the decision that you make with it.
    settledBy: chart, csv, file, alert, predict*
