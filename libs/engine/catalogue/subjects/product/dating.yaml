raisedBy: dating, matchmaking, matrimon*, tinder
implies: [web-app, database]
anyTheme: true
decisions:
  - topic: dating-matching
    text: How are people matched?
    options:
      - Swiping, with mutual likes
      - A compatibility questionnaire
      - Searching by age, location and interests
    why: Matching is the core of the product.
    settledBy: swip*, questionnaire
  - topic: dating-profile
    text: What goes on a profile?
    options: [Photos, Bio, Interests, Age and location]
    multiple: true
    why: These feed the matching.
  - topic: dating-messaging
    text: Who may send a message?
    options: [Only mutual matches, Anyone, Paying members]
    recommended: Only mutual matches
    why: Open messaging invites harassment.
    settledBy: mutual
  - topic: dating-safety
    text: Which safety measures are needed?
    options: [Blocking and reporting, Photo or identity verification, Hiding exact location]
    multiple: true
    recommended: Blocking and reporting
    why: People meet strangers through it.
    settledBy: block*
    about: verif*
  - topic: dating-paid
    text: Is any of it paid for?
    options: [Everything is free, A premium membership]
    why: Paid tiers need billing.
    settledBy: premium, free, subscri*
