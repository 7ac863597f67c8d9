raisedBy: add webhook, send webhook, outgoing webhook, outbound webhook, offer webhook, support
  webhook, webhook support
unless: stripe, paypal, shopify, github, twilio, incoming, inbound, receiv*, handler
decisions:
  - topic: outgoing-webhooks-events
    text: Which events should trigger a webhook?
    options: []
    why: Each event becomes a contract that receivers depend on.
    category: scope
  - topic: outgoing-webhooks-payload
    text: What should a webhook carry?
    options: [The whole record, Only an id to fetch]
    recommended: The whole record
    why: Whole records are easier to use, and expose more.
    settledBy: payload
    category: architecture
    lasting: true
  - topic: outgoing-webhooks-failure
    text: What should happen when the receiver is down?
    options:
      - Retry with growing delays, then disable it
      - Retry a few times
      - Drop the event
    recommended: Retry with growing delays, then disable it
    why: Retries need a queue, and may deliver twice.
    settledBy: retr*, backoff
    category: architecture
    lasting: true
  - topic: outgoing-webhooks-registration
    text: Who registers the receiving addresses?
    options:
      - Customers, in their settings
      - Customers, through the API
      - An administrator
    why: An address from a customer must be kept away from your own network.
    settledBy: settings page, self serv*
    lasting: true
  - topic: outgoing-webhooks-signing
    text: How can a receiver tell that a webhook is genuine?
    options: [A signature made with a shared secret, A fixed token in a header]
    recommended: A signature made with a shared secret
    why: Anyone can post to a public address.
    settledBy: signed, signature, hmac
    category: architecture
    lasting: true
