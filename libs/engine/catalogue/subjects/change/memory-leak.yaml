raisedBy: memory leak, leaks memory, leaking memory, out of memory, oom
hintedBy: memory keeps, memory grows, oomkilled
decisions:
  - topic: memory-leak-growth
    text: How quickly does memory grow, and during which work?
    options: []
    why: The pattern points to what is being kept.
    category: other
    settledBy: per hour, per request
  - topic: memory-leak-evidence
    text: Is there a heap snapshot or a memory graph?
    options:
      - Yes, I can share it
      - No, capture one first
    recommended: No, capture one first
    why: Two snapshots usually show the leak directly.
    category: other
    settledBy: heap, snapshot
  - topic: memory-leak-place
    text: Where does it show?
    options: [Only in production, Locally too]
    why: A leak that can be reproduced can be shown to be fixed.
    category: other
    settledBy: production, locally
  - topic: memory-leak-since
    text: When did it start?
    options: [After a recent change, After a dependency upgrade, It has always happened]
    why: A known starting point narrows the search.
    category: other
    settledBy: since, started
