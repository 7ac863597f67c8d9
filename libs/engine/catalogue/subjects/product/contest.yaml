raisedBy: contest, competition, award, leaderboard, challenge platform, talent show, typing test,
  typing speed, speed test
implies: [web-app, database]
decisions:
  - topic: contest-entry
    text: How do people take part?
    options: [They submit an entry, They complete a timed challenge, They register as a team]
    why: It decides what is collected from them.
    settledBy: typing, speed test
  - topic: contest-scoring
    text: How are results decided?
    options: [An automatic score, A panel of judges, A public vote]
    why: Public votes are easy to rig.
    settledBy: judge, vot*, typing, speed test
  - topic: contest-ranking
    text: How are rankings shown?
    options: [A live leaderboard, By category or period, Personal history]
    multiple: true
    why: Ties need a rule.
  - topic: contest-rules
    text: How many attempts or entries may one person have?
    options:
      - One
      - Several, and the best counts
      - Unlimited
    why: Limits need accounts.
