raisedBy: idempoten*, double submi*, duplicate request
decisions:
  - topic: idempotency-identity
    text: How is a repeat recognised?
    options:
      - By a key that the caller sends
      - By the same content within a short time
      - By a unique field of the record
    recommended: By a key that the caller sends
    why: A key needs every caller to change.
    settledBy: idempotency key
    category: architecture
  - topic: idempotency-reply
    text: What should a repeat get back?
    options: [The first response, A conflict error]
    recommended: The first response
    why: A caller that timed out still needs the result.
    settledBy: 409, same response
  - topic: idempotency-window
    text: How long must a repeat be recognised?
    options: [A day, A week, For ever]
    recommended: A day
    why: It must outlast the longest retry.
    settledByValue: [duration]
  - topic: idempotency-effects
    text: Which side effects must never happen twice?
    options: [Payments, Emails or messages, Calls to other services]
    multiple: true
    why: A database transaction cannot take those back.
    category: scope
