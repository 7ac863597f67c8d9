raisedBy: monitor*, health check, observability, alerting, status page, cpu usage, system resource,
  server health, prometheus, grafana
decisions:
  - topic: monitoring-targets
    text: Which servers, sites or services should be monitored?
    options: []
    why: Each needs access and its own checks.
    category: scope
    settledBy: http, https, com
    settledByValue: [address]
  - topic: monitoring-metrics
    text: Which metrics should it watch?
    options:
      - Uptime and response time
      - CPU and memory usage
      - Disk space
      - Network traffic
      - Error rate
    multiple: true
    why: Each metric needs its own collector.
    settledBy: uptime, cpu, memory, disk, latency
  - topic: monitoring-alerts
    text: How should it alert you?
    options: [Email, Slack or Teams, Text message, A log or dashboard only]
    multiple: true
    why: An alert that nobody sees is useless.
    category: integrations
    settledBy: email*, slack, sms, pagerduty, discord, telegram, teams, webhook, opsgenie
  - topic: monitoring-thresholds
    text: At what threshold should it raise an alert?
    options: []
    why: Too sensitive an alert is soon ignored.
    settledBy: threshold, above, exceed*, below, percent
    settledByValue: [size]
  - topic: monitoring-interval
    text: How often should it check?
    options: [Continuously, Every minute, Every five minutes, Hourly]
    recommended: Every minute
    why: The interval is how long a fault can go unseen.
    category: deployment
    settledByValue: [schedule]
