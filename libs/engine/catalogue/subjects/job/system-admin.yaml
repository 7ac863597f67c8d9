raisedBy: software update, system update, patch management, system maintenance, user account
  creation, create user account, active directory, dotfile, development environment, dev
  environment, shut down, shutdown, system administration, sysadmin, update software, system
  configur*, new laptop, new machine
implies: [script]
decisions:
  - topic: operating-system
    text: Which operating system must it run on?
    options: [Linux, macOS, Windows]
    multiple: true
    why: Paths, schedulers and available commands differ between them.
    category: deployment
    settledBy: linux, macos, mac, windows, ubuntu, debian
    lasting: true
    unless: powershell, active directory
  - topic: system-admin-items
    text: Which software, settings or accounts should it manage?
    options: []
    why: The list is the specification.
    category: scope
  - topic: system-admin-machines
    text: How many machines does it run on?
    options:
      - Only this one
      - A few, over SSH
      - A whole fleet
    why: Many machines call for a configuration tool.
    category: scope
    settledBy: fleet, this machine, my laptop, ssh
    settledByValue: [count]
  - topic: system-admin-timing
    text: When should it run?
    options:
      - On demand
      - On a schedule, outside working hours
      - At start-up
    recommended: On demand
    why: Restarts interrupt whoever is working.
    category: deployment
    settledBy: boot
    settledByValue: [schedule]
  - topic: system-admin-failure
    text: What should happen if a step fails?
    options: [Stop and report it, Roll back, Log it and continue]
    recommended: Stop and report it
    why: A half-configured machine is hard to diagnose.
    settledBy: rollback, roll back
