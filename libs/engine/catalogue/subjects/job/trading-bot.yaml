raisedBy: trading bot, trading algorithm, algorithmic trading, automat* trading, backtest*, trading
  strateg*, arbitrage, automat* stock trading, trade stock
implies: [language]
decisions:
  - topic: trading-bot-market
    text: Which market and broker or exchange will it trade on?
    options: [Stocks, Cryptocurrency, Foreign exchange]
    why: Each has its own API, hours and fees.
    category: integrations
    settledBy: binance, coinbase, alpaca, kraken
  - topic: trading-bot-strategy
    text: Which strategy decides when to buy and sell?
    options: [Trend following, Mean reversion, Arbitrage, My own rules]
    why: The rules must be exact enough to test.
    category: scope
    settledBy: moving average, momentum, arbitrage, rsi, grid
  - topic: trading-bot-money
    text: Does it trade real money?
    options: [Backtest and simulate first, Live trading]
    recommended: Backtest and simulate first
    why: A bug in live trading costs money at once.
    category: scope
    settledBy: paper, backtest*, simulat*, live
  - topic: trading-bot-risk
    text: Which risk limits must it obey?
    options: [Stop-loss, Maximum position size, Daily loss limit]
    multiple: true
    why: Limits cap the damage when the strategy is wrong.
    settledBy: stop loss, risk
  - topic: trading-bot-frequency
    text: How often does it trade?
    options: [Within seconds, A few times a day, Over days or weeks]
    why: Speed decides the data feed and hosting.
    category: architecture
    settledBy: high frequency, intraday
    settledByValue: [schedule]
