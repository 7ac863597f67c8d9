raisedBy: disk usage, disk space, free space, storage usage, space consuming, largest file, large
  file, largest folder, largest director*, folder size
implies: [script]
decisions:
  - topic: disk-usage-location
    text: Which disk or directory should it look at?
    options: [The whole file system, My home directory, A path given on each run]
    why: System folders are slow and need extra rights.
    category: scope
    settledBy: home, current directory, root
    settledByValue: [path]
  - topic: disk-usage-threshold
    text: What size or percentage counts as too much?
    options: []
    why: It decides what is reported.
    settledBy: top number, less than, more than, larger than, above, below, threshold, largest
    settledByValue: [size]
    unless: most
  - topic: disk-usage-alert
    text: Who should be warned, and how?
    options: [By email, In a chat channel, In a log]
    why: A warning has to reach someone before the disk fills.
    category: integrations
    settledBy: slack
    when: warn*, alert*, notif*, monitor*
  - topic: disk-usage-output
    text: How should the results be shown?
    options: [A sorted list with readable sizes, A CSV or text report, A chart]
    recommended: A sorted list with readable sizes
    why: It should suit whoever reads it next.
    settledBy: csv, chart, email*
  - topic: disk-usage-frequency
    text: How often should it run?
    options: [On demand, Hourly, Daily]
    recommended: On demand
    why: Regular runs need a scheduler.
    category: deployment
    settledByValue: [schedule]
