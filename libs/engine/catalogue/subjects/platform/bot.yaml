raisedBy: bot, slackbot, slack app
unless: trading bot, chat bot
implies: [language, hosting]
weight: 0.85
decisions:
  - topic: bot-platform
    text: Which platform is the bot for?
    options: [Discord, Slack, Telegram, WhatsApp]
    why: Each has its own API and limits.
    category: integrations
    settledBy: discord, slack*, telegram, whatsapp, teams, twitter, reddit
  - topic: bot-commands
    text: Which commands or events should it respond to, and how?
    options: []
    why: They are the bot's whole interface.
    category: scope
    settledBy: command
  - topic: bot-access
    text: Who may use it?
    options: [Everyone in the channel, Only certain roles, Only me]
    why: Powerful commands need a permission check.
    settledBy: admin*, role, moderator, anyone, everyone
    settledByValue: [audience]
  - topic: bot-memory
    text: What must it remember between restarts?
    options: [Nothing, Settings for each server, Data about each user]
    why: Remembering needs a database.
    category: architecture
    settledBy: database, stateless
  - topic: bot-reach
    text: Will it run in one community or many?
    options: [One, Many]
    recommended: One
    why: Many need separate settings and the platform's approval.
    category: scope
    settledBy: my server
    unless: our
