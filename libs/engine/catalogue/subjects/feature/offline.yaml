raisedBy: offline, pwa, progressive web app, service worker
decisions:
  - topic: offline-reach
    text: What must work without a connection?
    options: [Reading what was loaded before, Creating and editing too]
    why: Editing offline needs a local store and a queue.
    category: scope
    settledBy: read only
  - topic: offline-conflicts
    text: What if the same thing was changed on two devices?
    options: [The latest change wins, Ask the person, Merge them]
    recommended: The latest change wins
    why: A wrong rule silently loses edits.
    category: architecture
    settledBy: conflict*
  - topic: offline-amount
    text: How much data should be kept on the device?
    options: [What was used recently, Everything, What the person picks]
    recommended: What was used recently
    why: Browsers limit and may clear storage.
    category: architecture
    settledByValue: [count]
