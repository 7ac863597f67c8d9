raisedBy: slow, slowly, faster, speed up, optimi*, performance, latency, sluggish, laggy,
  bottleneck, memory usage, load time, takes too long, times out, timing out, high cpu, scalab*,
  efficien*, takes forever
hintedBy: too long, take* number, take* over, take* about, take* minute, take* ages, spike
unless: performance review, seo, search engine, performance test*
decisions:
  - topic: performance-where
    text: Which page, query or operation is the problem?
    options: []
    why: Effort anywhere else changes nothing.
    category: scope
    settledBy: query, endpoint, checkout, homepage, home page, startup, build, dashboard, search,
      bundle, test suite, page, report, import, export, login, api call
  - topic: performance-target
    text: What does it measure now, and what would be good enough?
    options: []
    why: A number says when to stop.
    category: scope
    settledBy: ms, second, under, minute, mb
    settledByValue: [duration]
  - topic: performance-measure
    text: Which matters most?
    options: [Response time, Throughput under load, Memory use, Running cost]
    why: Improving one often worsens another.
    category: scope
    settledBy: memory, latency, throughput, cost, bundle size, load time
    unless: slow, faster, speed up
  - topic: performance-conditions
    text: When does it happen?
    options:
      - Always
      - With large amounts of data
      - With many users at once
      - After running for a while
    why: The pattern points to the cause.
    category: other
    settledBy:
      under load, large, always, concurrent, peak, only when, when there are, with many, with
      more than
    unless: bundle, build
  - topic: performance-evidence
    text: Has it been profiled or measured yet?
    options:
      - Yes, I can share the results
      - No, measure first
    recommended: No, measure first
    why: Guesses about speed are usually wrong.
    category: other
    settledBy: profil*, lighthouse, explain, flame*
  - topic: performance-tradeoffs
    text: Which trade-offs are acceptable?
    options:
      - Caching, with slightly stale data
      - Schema or index changes
      - More hardware
      - More complex code
    multiple: true
    why: The largest gains usually cost something.
    category: architecture
    settledBy: cach*, index*
    unless: bundle
