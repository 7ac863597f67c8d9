raisedBy: email client, webmail, mail client, email app, mailbox, write and send email, send and
  receive email, email management system, temporary email, email service
implies: [web-app, database]
decisions:
  - topic: webmail-accounts
    text: Whose mail does it handle?
    options:
      - Existing accounts, over IMAP or Gmail
      - Addresses on our own domain
    why: Running a mail server is a job of its own.
    category: integrations
    settledBy: gmail, imap
  - topic: webmail-composing
    text: What is needed when writing a message?
    options: [Rich text, Attachments, Drafts, Templates, Scheduled sending]
    multiple: true
    why: Each adds to the editor.
  - topic: webmail-organising
    text: How is the inbox organised?
    options: [Folders or labels, Conversation threads, Search, Spam filtering]
    multiple: true
    why: Search needs the mail to be indexed.
    settledBy: search* by
    about: search*
  - topic: webmail-contacts
    text: Is there an address book?
    options:
      - Yes, with suggestions while typing
      - No
    recommended: Yes, with suggestions while typing
    why: Contacts may need importing.
    settledBy: contact*
