weight: 0.68
decisions:
  - topic: language
    text: Which programming language should it be written in?
    options: [Python, R, Julia]
    recommended: Python
    why: It decides which libraries are at hand.
    category: tech_stack
    when: machine learning, model, classifier, dataset, data analysis, predict*, statistic*, neural
      network, notebook
    unless: api, cli, library, bot
  - topic: language
    text: Which programming language should it be written in?
    options: [Python, Bash, JavaScript, PowerShell]
    why: It decides what must be installed and who can maintain it.
    category: tech_stack
    when: script, automat*, cron, file, folder, directory
    unless: api, cli, library, bot, apps script, applescript, batch file, excel formula
  - topic: language
    text: Which programming language should it be written in?
    options: [TypeScript, Python, Go, Java]
    why: It decides what must be installed and who can maintain it.
    category: tech_stack
    unless: apps script, applescript, batch file, excel formula, in sql, npm package, pip package,
      python package, crate
