raisedBy: a b test*, ab test*, split test*, multivariate test*
decisions:
  - topic: experiments-variants
    text: Which variants should be compared?
    options: []
    why: Each one has to be built, and needs its share of visitors.
    settledBy: versus, vs
    category: scope
  - topic: experiments-goal
    text: Which measure decides the winner?
    options: [Sign-ups, Purchases or revenue, Clicks, Retention]
    why: A goal chosen afterwards can prove anything.
    settledBy: conversion, click through
    category: scope
  - topic: experiments-split
    text: Who takes part?
    options:
      - Everyone, split evenly
      - A small share of visitors
      - New users only
    recommended: Everyone, split evenly
    why: A person must see the same variant on every visit.
    settledBy: percent*, 50 50
  - topic: experiments-results
    text: Where are the results read?
    options:
      - In the analytics tool already in use
      - In a new experiment service
      - In our own database
    why: Each event has to carry its variant there.
    settledBy: posthog, optimizely, amplitude, mixpanel, google analytics
    lasting: true
