raisedBy: crm, customer relationship, customer management, client management, lead management, sales
  pipeline, sales lead, contact management, address book, contact manager, sales management, manage
  customer, manage client, lead tracking, customer information
hintedBy: lead, contacts
implies: [web-app, database]
anyTheme: true
decisions:
  - topic: crm-records
    text: What is recorded about each customer?
    options:
      - Contact details
      - Company
      - Interaction history and notes
      - Deals or purchases
      - Tags
    multiple: true
    why: These fields are the core of every screen.
  - topic: crm-pipeline
    text: Which stages does a lead go through?
    options:
      - New, contacted, proposal, won or lost
      - Custom stages
      - No sales pipeline
    recommended: New, contacted, proposal, won or lost
    why: Stages drive the board and the forecasts.
    about: stage
  - topic: crm-follow-up
    text: How are follow-ups handled?
    options: [Tasks with reminders, Logging calls and emails, Sending email from the system]
    multiple: true
    why: Sending email needs a mailbox connection.
    settledBy: follow up, email remind*, sms remind*, push
    about: remind*
  - topic: crm-access
    text: Who can see which customers?
    options: [Everyone sees all, Each salesperson sees their own, By team or role]
    why: Ownership rules touch every query.
    settledBy: their own, own customer, own lead, admin only
    about: role, permission
  - topic: crm-reports
    text: Which sales reports are needed?
    options: [Conversion rate, Revenue forecast, Performance by salesperson, Export to Excel]
    multiple: true
    why: Reports decide what must be recorded.
    about: report*
  - topic: crm-import
    text: Is there existing customer data to import?
    options:
      - Yes, from a spreadsheet
      - Yes, from another CRM
      - No
    why: Imports need rules for duplicates.
    settledBy: import*
