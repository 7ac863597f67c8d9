raisedBy: charity, nonprofit, non profit, ngo, donation, donate, fundrais*, crowdfund*, foundation,
  food bank, donor
unless: blood, organ
implies: [web-app, database]
decisions:
  - topic: charity-giving
    text: How can people donate?
    options: [One-off gifts online, Monthly gifts, To a chosen campaign, Goods or time]
    multiple: true
    why: Recurring gifts need a way to cancel.
    settledBy: monthly, recurring, one time
  - topic: charity-campaigns
    text: What should a campaign or cause show?
    options:
      - Its story and photos
      - Goal and progress bar
      - List of donors
      - Updates on how the money is used
    multiple: true
    why: Donors give when they see the effect.
    settledBy: progress bar
  - topic: charity-volunteers
    text: How do volunteers get involved?
    options: [A sign-up form, Choosing events or shifts, There are no volunteers]
    why: Shifts need capacity and reminders.
    settledBy: shift
    unless: crowdfund*
  - topic: charity-receipts
    text: What do donors receive?
    options: [A thank-you email, A tax receipt, The option to stay anonymous]
    multiple: true
    why: Tax receipts have legal requirements.
    settledBy: receipt
  - topic: charity-content
    text: What else should the site present?
    options: [Mission and team, News and events, Annual reports, Contact details]
    multiple: true
    why: It sets the pages to write.
    unless: crowdfund*
