raisedBy: workflow automation, automat* workflow, automat* my workflow, repetitive task, daily task,
  routine task, zapier, business process, automat* task, automat* a task, automat* my work, office
  task, productivity
implies: [script]
decisions:
  - topic: workflow-automation-tasks
    text: Which tasks should be automated?
    options: [Handling files, Sending email, Entering data, Producing reports]
    multiple: true
    why: The most frequent one repays the effort first.
    category: scope
  - topic: workflow-automation-apps
    text: Which applications or services are involved?
    options: [Email and calendar, Spreadsheets, Websites, Desktop programs]
    multiple: true
    why: Those without an API are much harder to automate.
    category: integrations
    settledBy: gmail, excel, slack, notion
  - topic: workflow-automation-trigger
    text: What should start it?
    options:
      - A schedule
      - An event, such as a new file or email
      - A command that I run
    why: Unattended runs need logs and alerts.
    category: deployment
    settledBy: daily, weekly, every
    unless: when
  - topic: operating-system
    text: Which operating system must it run on?
    options: [Linux, macOS, Windows]
    multiple: true
    why: Paths, schedulers and available commands differ between them.
    category: deployment
    settledBy: linux, macos, mac, windows, ubuntu
    lasting: true
