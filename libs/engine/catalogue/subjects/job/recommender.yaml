raisedBy: recommendation system, recommendation engine, recommender, recommendation algorithm,
  personali* recommendation, that recommends, to recommend, which recommends, recommends
implies: [language]
decisions:
  - topic: recommender-basis
    text: What should recommendations be based on?
    options: [Similar users' behaviour, Similar item content, Stated preferences, A hybrid]
    why: Learning from behaviour needs a lot of history.
    category: architecture
    settledBy: collaborative, content based, hybrid
  - topic: recommender-data
    text: Which data do you have about users and items?
    options: [Ratings, Purchase or viewing history, Item descriptions, User profiles]
    multiple: true
    why: It limits which methods can work.
    category: scope
    settledBy: rating, history
  - topic: recommender-cold-start
    text: What should a new user with no history see?
    options: [The most popular items, Picks from a short questionnaire]
    recommended: The most popular items
    why: Every user starts without history.
    settledBy: cold start
  - topic: recommender-measure
    text: How will you judge the recommendations?
    options: [Clicks, Purchases, Accuracy on past data]
    why: The measure steers the tuning.
    category: scope
    settledBy: click, conversion
  - topic: recommender-freshness
    text: How quickly should they react to new activity?
    options: [Daily, In real time]
    recommended: Daily
    why: Real time needs far more infrastructure.
    category: architecture
    settledBy: real time, daily
