raisedBy: script, program, automate, automation, automatically, utility, macro, cron job, batch job,
  automating, automates, automated, a tool, software, an algorithm, bash command, shell command,
  terminal command, powershell command, one liner, python code, code to, code that, a function,
  python function, snippet, notebook, scraper, crawler
implies: [language]
weight: 0.6
scriptable: true
decisions:
  - topic: script-purpose
    text: What should it do, step by step, as you would do it by hand?
    options: []
    why: The script will repeat exactly those steps.
    category: scope
    onlyIf: [bare]
  - topic: script-input
    text: What input does it work on, and where does that come from?
    options: [Files in a folder, A spreadsheet or CSV file, A database, A web API]
    why: The source decides how data is read and what access is needed.
    category: scope
    settledBy: csv, folder, directory, database, api, stdin, json, file, spreadsheet
    onlyIf: [bare, unfamiliar]
  - topic: script-output
    text: What should it produce?
    options: [Text on the screen, A file, An email or message, Changes made in place]
    why: The output is how you will know that it worked.
    category: scope
    settledBy: print*, output*, save*, email*, report
    onlyIf: [bare, unfamiliar]
  - topic: script-trigger
    text: How should it be started?
    options: [By hand, On a schedule, When something changes]
    recommended: By hand
    why: Unattended runs need scheduling, logs and alerts.
    category: deployment
    settledBy: cron, schedul*, manual*, once
    settledByValue: [schedule]
    onlyIf: [bare, unfamiliar]
    unless: whenever
  - topic: operating-system
    text: Which operating system must it run on?
    options: [Linux, macOS, Windows]
    multiple: true
    why: Paths, schedulers and available commands differ between them.
    category: deployment
    settledBy: linux, macos, mac, windows, ubuntu, debian, cross platform
    when:
      file, folder, directory, system, server, computer, laptop, disk, process, schedul*, install*,
      desktop, daily, nightly, automat*, backup
    unless: bash, powershell, docker
  - topic: script-errors
    text: What should happen when one step fails?
    options:
      - Log the error and continue
      - Stop at once
      - Retry, then alert someone
    recommended: Log the error and continue
    why: A half-finished run can be worse than none.
    settledBy: retry, retries, on error, on failure, fail*
    onlyIf: [bare, unfamiliar]
  - topic: script-schedule
    text: How often should it run?
    options: [Hourly, Daily, Weekly]
    why: The interval sets how much each run has to handle.
    category: deployment
    settledByValue: [schedule]
    after: script-trigger
    when: schedule
