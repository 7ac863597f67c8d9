raisedBy: add api key, issue api key, generate api key, create api key, api key management, personal
  access token
decisions:
  - topic: api-keys-owner
    text: Whom does a key belong to?
    options: [A user, An organisation]
    why: A user's key stops working when they leave.
    settledBy: personal, per user, per organi*
    category: architecture
    lasting: true
  - topic: api-keys-scope
    text: What may a key do?
    options:
      - Everything that its owner can
      - Read only, or read and write
      - Chosen scopes
    recommended: Read only, or read and write
    why: Narrow keys limit the harm of a leak.
    settledBy: scope, read only
    lasting: true
  - topic: api-keys-expiry
    text: Do keys expire?
    options: [Only when revoked, On a date that the owner picks, After a fixed time]
    recommended: On a date that the owner picks
    why: Expiry limits a leak, and breaks forgotten integrations.
    settledBy: expir*
    lasting: true
  - topic: api-keys-usage
    text: Should use be limited or counted for each key?
    options:
      - No, only show when it was last used
      - A rate limit
      - A quota that is billed
    recommended: No, only show when it was last used
    why: Counting adds a write to every request.
    settledBy: rate limit*, quota
    lasting: true
