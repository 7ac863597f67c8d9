raisedBy: invoic*, accounting, bookkeeping, billing system, ledger, quotation, accounts payable,
  accounts receivable, tax
implies: [web-app, database]
anyTheme: true
scriptable: true
backOffice: true
decisions:
  - topic: invoicing-contents
    text: What must an invoice show?
    options: [Line items, Tax or VAT, Discounts, Logo and payment terms]
    multiple: true
    why: Invoices have legal requirements that vary by country.
    settledBy: vat, line item
  - topic: invoicing-delivery
    text: How do invoices reach the client?
    options: [As a PDF by email, By a link with online payment, Printed]
    recommended: As a PDF by email
    why: Online payment needs a provider.
    settledBy: pdf, email*
  - topic: invoicing-status
    text: How are paid and overdue invoices tracked?
    options: [Marked as paid by hand, Partial payments, Automatic reminders]
    multiple: true
    why: Chasing payment is half the job.
    settledBy: overdue, email remind*, sms remind*, push
    about: remind*
  - topic: invoicing-recurring
    text: Are there recurring invoices or several currencies?
    options: [Recurring invoices, Several currencies, Neither]
    multiple: true
    why: Both affect numbering and totals.
    settledBy: recurring, currenc*
  - topic: invoicing-reports
    text: Which financial reports are needed?
    options: [Revenue by period, Outstanding balances, Tax summary, Profit and loss]
    multiple: true
    why: Full accounts need double-entry records.
    about: report*
