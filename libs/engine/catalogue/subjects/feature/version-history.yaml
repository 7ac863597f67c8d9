raisedBy: version history, revision history, previous version, earlier version, edit history
decisions:
  - topic: version-history-moment
    text: When is a version kept?
    options: [On every save, At intervals while editing, Only when someone names one]
    recommended: On every save
    why: It decides how long the list gets.
    settledBy: every save, on publish
  - topic: version-history-actions
    text: What can people do with an old version?
    options: [View it, Compare it with another, Restore it]
    multiple: true
    why: Comparing rich content is much of the work.
    settledBy: diff
  - topic: version-history-retention
    text: How long are old versions kept?
    options: [For ever, 90 days, Only the latest few]
    why: It sets the storage cost.
    settledBy: forever
    settledByValue: [duration]
  - topic: version-history-readers
    text: Who can see the history?
    options: [Anyone who can edit, Anyone who can read, Administrators only]
    recommended: Anyone who can edit
    why: Old versions hold what was removed on purpose.
    settledBy: admin*
