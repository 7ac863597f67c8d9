raisedBy: sports, league, tournament, football, soccer, basketball, cricket, tennis, baseball,
  esports, live score, fantasy football, golf, match result
implies: [web-app, database]
decisions:
  - topic: sports-content
    text: What should fans see?
    options:
      - Fixtures and results
      - Standings
      - Team and player statistics
      - News and highlights
    multiple: true
    why: Each needs its own data.
  - topic: sports-scores
    text: How do scores get in?
    options: [Entered by an organiser, Reported by the teams, Live from a sports data API]
    why: Live data is paid for.
    category: integrations
    settledBy: api, live
  - topic: sports-format
    text: How is the competition organised?
    options:
      - A league table
      - A knockout bracket
      - Groups, then knockout
    why: The format decides scheduling and tie-breaks.
    settledBy: knockout, round robin, bracket, league
  - topic: sports-registration
    text: Can teams or players register online?
    options:
      - Yes, with a fee
      - Yes, free
      - No, organisers add them
    why: Registration needs deadlines and approval.
    settledBy: regist*
  - topic: sports-fans
    text: What can fans do?
    options: [Follow a team, Get match notifications, Comment, Predict results]
    multiple: true
    why: These need accounts.
