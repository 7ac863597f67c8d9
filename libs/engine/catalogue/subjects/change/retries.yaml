raisedBy: add retries, add retry, retry logic, add a retry, backoff
decisions:
  - topic: retries-failures
    text: Which failures should be retried?
    options: [Time-outs and lost connections, Rate limits, Server errors]
    multiple: true
    recommended: Time-outs and lost connections
    why: Retrying a request that is simply wrong only delays the error.
    category: scope
    settledBy: timeout, 5xx, 429
  - topic: retries-repeat
    text: Is it safe to do the same operation twice?
    options: [Yes, Only with an idempotency key, No]
    why: A request that timed out may still have taken effect.
    category: architecture
    settledBy: idempoten*
  - topic: retries-limit
    text: How long should it keep trying?
    options:
      - Three times, with growing delays
      - Until a deadline
    recommended: Three times, with growing delays
    why: Callers wait while it retries.
    settledBy: number times, number attempt
  - topic: retries-last
    text: What happens when the last attempt fails?
    options: [The error goes to the caller, The work is queued for later]
    recommended: The error goes to the caller
    why: Giving up silently loses work.
