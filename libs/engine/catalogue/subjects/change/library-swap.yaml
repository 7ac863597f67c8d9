raisedBy: replace, swap out, replacing
when: with, by
unless: find and replace, search and replace, text, word, string, image, logo, icon, replace our
decisions:
  - topic: library-swap-reach
    text: Should every use be replaced now?
    options:
      - Yes, and remove the old one
      - Only in some parts for now
    recommended: Yes, and remove the old one
    why: Keeping both means maintaining both.
    category: scope
    settledBy: everywhere
    unless: all, only
  - topic: library-swap-behaviour
    text: What if the replacement behaves differently in some case?
    options: [Keep today's behaviour, Accept the new behaviour, Ask me each time]
    recommended: Keep today's behaviour
    why: Small differences tend to surface in production.
    category: scope
    settledBy: same behaviour, same behavior
  - topic: library-swap-checks
    text: How can we tell that everything still works?
    options: [The test suite is enough, Add tests first, It needs checking by hand]
    why: Tests may not cover what changed.
    settledBy: test
