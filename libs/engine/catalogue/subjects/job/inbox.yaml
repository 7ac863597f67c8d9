raisedBy: inbox, sort email, filter email, organi* email, email filter*, incoming email, email
  attachment, my email, spam, email sort*, email management, pars* email
implies: [script]
decisions:
  - topic: inbox-provider
    text: Which email provider holds the mailbox?
    options:
      - Gmail
      - Outlook
      - Another, over IMAP
    why: Each has its own API and permissions.
    category: integrations
    settledBy: gmail, outlook, imap
  - topic: inbox-criteria
    text: How should messages be picked out?
    options: [By sender, By subject or keywords, By date, By attachment]
    multiple: true
    why: Too wide a rule catches mail that matters.
    settledBy: by sender, by subject, keyword
  - topic: inbox-action
    text: What should be done with matching messages?
    options: [Label or move to a folder, Save attachments, Reply or forward, Delete]
    multiple: true
    why: Replies and deletions cannot be undone.
    settledBy: label*, archiv*, delet*, forward*, download*, save
  - topic: inbox-frequency
    text: How often should it check the mailbox?
    options: [As mail arrives, Hourly, Daily, Once]
    why: Instant handling needs a running service.
    category: deployment
    settledBy: once
    settledByValue: [schedule]
