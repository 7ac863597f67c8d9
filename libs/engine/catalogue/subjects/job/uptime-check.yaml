raisedBy: uptime, server is online, server is up, site is up, website is up, is down, goes down,
  availability of, response time, status code, ping
implies: [script]
decisions:
  - topic: uptime-check-targets
    text: Which URLs or servers should it check?
    options: []
    why: Each needs an address, and perhaps a check of its own.
    category: scope
    settledBy: http, https
    settledByValue: [address]
  - topic: uptime-check-method
    text: What counts as up?
    options: [An HTTP 200 response, A reply to ping, An open port, Expected text on the page]
    recommended: An HTTP 200 response
    why: A server can answer and still be broken.
    settledBy: ping, status code
  - topic: uptime-check-interval
    text: How often should it check?
    options: [Once, Every minute, Every five minutes, Hourly]
    recommended: Every five minutes
    why: The interval is how long a fault can go unseen.
    category: deployment
    settledByValue: [schedule]
  - topic: uptime-check-timeout
    text: How long should it wait, and how often retry, before calling it down?
    options: []
    why: One lost packet should not raise an alarm.
    settledBy: timeout, retry, retries
  - topic: uptime-check-report
    text: How should the results be reported?
    options: [In the console, In a log or CSV file, By email or chat alert]
    why: Someone has to see a failure.
    category: integrations
    settledBy: email*, slack, csv
