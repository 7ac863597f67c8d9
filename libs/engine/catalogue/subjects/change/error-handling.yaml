raisedBy: error handling, handle error, handle exception, exception handling, more robust, more
  reliable, resilien*
decisions:
  - topic: error-handling-failures
    text: Which failures are causing trouble now?
    options: [Bad input, Network or outside services, Database errors, Unexpected crashes]
    multiple: true
    why: Each needs a different response.
    category: scope
    settledBy: network, timeout, input
  - topic: error-handling-response
    text: What should happen after a failure?
    options:
      - Show a clear message and stop
      - Retry, then give up
      - Continue with a fallback
    recommended: Show a clear message and stop
    why: Only work that is safe to repeat can be retried.
    settledBy: retry, retries, fallback
  - topic: error-handling-reporting
    text: Where should errors be reported?
    options: [The log, An error tracker, An alert to the team]
    multiple: true
    recommended: The log
    why: A handled error is otherwise invisible.
    settledBy: sentry, log*
    lasting: true
  - topic: error-handling-compatibility
    text: May error codes and messages change?
    options:
      - Yes
      - No, callers rely on them
    why: Callers may match on them.
    category: architecture
    settledBy: backward*
