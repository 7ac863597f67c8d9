raisedBy: newsletter, email marketing, email campaign, mailing list, marketing campaign, marketing
  automation, advertising, ad campaign
hintedBy: marketing
implies: [web-app, database]
decisions:
  - topic: email-marketing-audience
    text: How is the audience built and divided?
    options: [A sign-up form, An imported list, Segments by interest or behaviour]
    multiple: true
    why: Everyone on the list must have agreed to it.
    settledBy: segment*, import*
  - topic: email-marketing-editor
    text: How is a campaign's content made?
    options: [From templates, With a drag-and-drop editor, In Markdown]
    why: A visual editor is a large piece of work.
    settledBy: template, markdown
  - topic: email-marketing-timing
    text: When do campaigns go out?
    options: [Straight away, At a scheduled time, Triggered by an action]
    multiple: true
    why: Triggers need event tracking.
    settledBy: schedul*, weekly, drip
  - topic: email-marketing-results
    text: Which results should be tracked?
    options: [Opens, Clicks, Conversions, Unsubscribes]
    multiple: true
    why: Tracking affects privacy notices.
    settledBy: open rate, click
  - topic: email-marketing-sender
    text: Which service should deliver the email?
    options: [Amazon SES, SendGrid, Mailchimp, Our own SMTP server]
    why: Bulk mail from an unknown server lands in spam.
    category: integrations
    settledBy: ses, mailgun, resend, smtp
