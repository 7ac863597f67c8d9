raisedBy: gamif*, badge, achievement, loyalty point, reward, referral, earn point, streak
decisions:
  - topic: rewards-earning
    text: Which actions earn a reward?
    options: []
    why: People will do exactly what is rewarded.
  - topic: rewards-spending
    text: What are rewards good for?
    options: [Status only, Discounts, Gifts or cash]
    why: Anything of value attracts cheating.
    settledBy: discount, cash
  - topic: rewards-ranking
    text: Can people see each other's scores?
    options:
      - Yes, on a leaderboard
      - No
    why: Rankings motivate some and put others off.
    settledBy: leaderboard
  - topic: rewards-expiry
    text: Do rewards expire?
    options: [No, After a year]
    recommended: No
    why: Unspent points are a liability.
    settledBy: expir*
