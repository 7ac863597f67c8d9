raisedBy: impersonat*, log in as, login as, sign in as
decisions:
  - topic: impersonation-powers
    text: What may someone do while acting as a user?
    options: [Only look, Everything but billing and security settings, Everything]
    recommended: Only look
    why: Their changes would pass for the user's own.
    settledBy: read only, view only
    lasting: true
  - topic: impersonation-targets
    text: Whose accounts are off limits?
    options: [Other administrators, None]
    recommended: Other administrators
    why: Otherwise it is a way to gain rights.
    settledBy: except
    lasting: true
  - topic: impersonation-consent
    text: Is the user told?
    options:
      - They must agree first
      - They are notified
      - No, it is only logged
    why: Contracts or privacy law may require it.
    settledBy: consent, notif*
    lasting: true
  - topic: impersonation-expiry
    text: When does such a session end?
    options: [After an hour, When they leave it]
    recommended: After an hour
    why: A forgotten session leads to changes in the wrong account.
    settledByValue: [duration]
    lasting: true
