raisedBy: handle webhook, receive webhook, incoming webhook, inbound webhook, webhook handler,
  webhook endpoint, webhook receiver, stripe webhook, paypal webhook, shopify webhook, github
  webhook, twilio webhook
decisions:
  - topic: incoming-webhooks-events
    text: Which events must be handled, and what should each one change?
    options: []
    why: Providers send many more kinds than are needed.
    category: scope
  - topic: incoming-webhooks-repeats
    text: What if an event arrives twice or out of order?
    options: [Record its id and skip repeats, Fetch the current state from the provider]
    recommended: Record its id and skip repeats
    why: Providers promise neither order nor a single delivery.
    settledBy: idempoten*, dedup*
    category: architecture
  - topic: incoming-webhooks-timing
    text: Should the work be done before replying?
    options:
      - No, queue it and reply at once
      - Yes, it is quick
    recommended: No, queue it and reply at once
    why: A slow reply counts as a failure and is sent again.
    settledBy: queue, background
    category: architecture
  - topic: incoming-webhooks-failure
    text: What should happen to an event that cannot be processed?
    options:
      - Keep it for a replay, and alert someone
      - Let the provider retry
    recommended: Keep it for a replay, and alert someone
    why: A lost event leaves the two systems out of step.
    settledBy: replay, dead letter
