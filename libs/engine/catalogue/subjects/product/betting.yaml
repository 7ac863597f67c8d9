raisedBy: casino, betting, lottery, raffle, gambling, sportsbook, sweepstake, giveaway site, lucky
  draw, prize draw
unless: lottery result
implies: [web-app, database]
decisions:
  - topic: betting-games
    text: What can people play or bet on?
    options: [Sports results, Casino games, Number draws, Prize draws]
    multiple: true
    why: Each has its own rules and odds.
    category: scope
  - topic: betting-money
    text: Is real money involved?
    options:
      - No, only points
      - Yes, with deposits and withdrawals
    recommended: No, only points
    why: Real-money play needs a licence and age checks.
    category: scope
    settledBy: real money, play money, virtual
  - topic: betting-results
    text: How are winners decided and announced?
    options:
      - A random draw, published on the site
      - Results from an outside feed
      - Entered by an administrator
    why: Players must be able to trust the result.
  - topic: betting-account
    text: What does a player's account show?
    options: [Balance, History of entries and wins, Spending limits]
    multiple: true
    why: Every change of balance needs a record.
