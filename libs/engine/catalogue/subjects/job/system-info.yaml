raisedBy: system information, system info, system spec*, hardware information, hardware spec*,
  system process, running process, list process, system check, system health, system status, system
  usage, kill process
implies: [script]
decisions:
  - topic: system-info-details
    text: Which details do you need?
    options: [CPU, Memory, Disk space, Network, Running processes]
    multiple: true
    why: Each comes from a different command.
    category: scope
    settledBy: process, cpu, memory
  - topic: operating-system
    text: Which operating system must it run on?
    options: [Linux, macOS, Windows]
    multiple: true
    why: The commands differ between them.
    category: deployment
    settledBy: linux, macos, mac, windows, ubuntu, debian
    lasting: true
    unless: powershell
  - topic: system-info-output
    text: How should the output be delivered?
    options: [Printed in the terminal, Saved to a text or log file, As JSON or CSV, By email]
    recommended: Printed in the terminal
    why: It should suit whoever reads it next.
    settledBy: print*, json, csv, email*, log file
  - topic: system-info-depth
    text: How much detail do you want?
    options: [A short summary, Everything available]
    recommended: A short summary
    why: Full detail may need administrator rights.
    settledBy: summary, detailed
  - topic: system-info-frequency
    text: Is it a one-off or a regular check?
    options:
      - Once, on demand
      - On a schedule
      - Continuously
    why: Regular checks need thresholds and a history.
    category: deployment
    settledBy: once
    settledByValue: [schedule]
