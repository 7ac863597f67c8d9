raisedBy: send email, sends email, sending email, send an email, email automation, automat* email,
  bulk email, email sender, email reminder, auto reply, autoresponder, email response, send*
  personali* email, email sending, send* out email
implies: [script]
decisions:
  - topic: email-automation-provider
    text: Which email service should it send through?
    options: [Gmail, Outlook, An SMTP server, A service such as SendGrid]
    why: Each has its own sign-in and sending limits.
    category: integrations
    settledBy: gmail, outlook, smtp, sendgrid, ses, mailgun
  - topic: email-automation-recipients
    text: Where does the list of recipients come from?
    options: [A spreadsheet or CSV file, A database, A fixed list, Whoever wrote in]
    why: A wrong list cannot be unsent.
    category: scope
    settledBy: csv, spreadsheet, database, to me, reply, mailing list, subscriber, my team, our team
  - topic: email-automation-content
    text: What should the messages contain?
    options: [The same text for everyone, A template with personal details, Attachments too]
    why: Templates need a field for each detail.
    settledBy: template, personali*, attachment
  - topic: email-automation-trigger
    text: When should the emails go out?
    options: [On demand, On a schedule, When an event happens]
    why: Unattended sending needs a guard against repeats.
    category: deployment
    settledBy: schedul*
    settledByValue: [schedule]
    unless: when
  - topic: email-automation-failures
    text: What should happen when a message cannot be delivered?
    options: [Log it and continue, Retry later, Alert me]
    recommended: Log it and continue
    why: Bounces harm your sender reputation.
    settledBy: bounce*, retry
