raisedBy: contact form, signup form, registration form, a form, form validation, inquiry form,
  enquiry form, application form
decisions:
  - topic: forms-fields
    text: Which fields should the form have, and which are required?
    options: []
    why: Every extra field loses some replies.
    settledBy: name and email, field
  - topic: forms-destination
    text: Where should submissions go?
    options: [To an email address, Into the database, To a CRM or spreadsheet]
    recommended: To an email address
    why: They have to reach someone who acts on them.
    category: integrations
    settledBy: send* to, email* to, database, crm
  - topic: forms-after
    text: What should someone see after submitting?
    options: [A thank-you message, Another page, A confirmation email too]
    recommended: A thank-you message
    why: Without a sign of success people submit twice.
    settledBy: thank*, redirect*
  - topic: forms-spam
    text: How should spam be kept out?
    options: [A hidden trap field and a rate limit, A CAPTCHA, It is behind sign-in]
    recommended: A hidden trap field and a rate limit
    why: Public forms are found by bots within days.
    settledBy: captcha, honeypot, recaptcha
