raisedBy: real time update, live update, update live, websocket, realtime, server sent event,
  collaborative editing
decisions:
  - topic: realtime-what
    text: Which changes should appear without a reload?
    options: []
    why: Each needs an event and a check of who may see it.
    category: scope
  - topic: realtime-direction
    text: Do clients only receive updates, or also send them?
    options: [Only receive, Both ways]
    recommended: Only receive
    why: Receiving alone works over plain HTTP.
    category: architecture
    settledBy: websocket, server sent
  - topic: realtime-reconnect
    text: What should happen after a lost connection?
    options: [Reconnect and catch up, Reload everything]
    recommended: Reconnect and catch up
    why: Missed events leave a stale screen.
    settledBy: reconnect*
  - topic: realtime-audience
    text: How many people are connected at once?
    options: [Dozens, Thousands, More]
    why: Open connections limit the choice of host.
    category: architecture
    settledBy: concurrent
    settledByValue: [count]
