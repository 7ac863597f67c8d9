raisedBy: audit log, audit trail, activity log, logging, change history, error tracking
decisions:
  - topic: audit-log-events
    text: Which events should be recorded?
    options: [Errors, Sign-ins, Changes to data, Every request]
    multiple: true
    why: Recording everything buries what matters.
    settledBy: error, request
  - topic: audit-log-readers
    text: Who reads the records, and where?
    options:
      - Developers, in a log service
      - Administrators, in the app
      - Auditors, as an export
    why: Auditors need records that cannot be altered.
    settledBy: sentry, datadog, auditor
  - topic: audit-log-sensitive
    text: What must never be written down?
    options: [Passwords and tokens, Personal details, Request bodies]
    multiple: true
    recommended: Passwords and tokens
    why: Logs are copied widely and kept long.
    settledBy: redact*, pii
    lasting: true
  - topic: audit-log-retention
    text: How long are the records kept?
    options: [30 days, A year, As long as the law requires]
    why: It sets the storage cost.
    settledBy: retention, days
    settledByValue: [duration]
    lasting: true
