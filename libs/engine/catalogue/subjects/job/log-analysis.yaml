raisedBy: log analy*, pars* log, analy* log, access log, log pars*, log monitor*, syslog, nginx log,
  analy* log file, pars* log file, monitor* log, analy* server log, from log file, of log file, from
  a log, from the log, through the log, in the log
hintedBy: log file, server log, error log, system log
implies: [script]
decisions:
  - topic: log-analysis-format
    text: Which format are the logs in? A few sample lines would help.
    options: [Web server access logs, Syslog, JSON lines, An application's own format]
    why: The parser is written against real lines.
    category: scope
    settledBy: nginx, apache, json, syslog
  - topic: log-analysis-goal
    text: What should it look for?
    options: [Errors and warnings, Traffic patterns, Slow requests, Suspicious activity]
    multiple: true
    why: It decides which fields are extracted.
    category: scope
    settledBy: error, 404, 500, slow, ip address
  - topic: log-analysis-output
    text: What should it produce?
    options: [A summary report, A CSV file, Alerts, A dashboard]
    why: Alerts need thresholds.
    settledBy: report, csv, alert, dashboard
  - topic: log-analysis-timing
    text: Should it follow the logs live or read them afterwards?
    options:
      - Afterwards, in a batch
      - Live, in real time
    recommended: Afterwards, in a batch
    why: Following a log must survive its rotation.
    category: architecture
    settledBy: real time, live, tail, daily
