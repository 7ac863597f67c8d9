raisedBy: utility bill, bill payment, pay bill, electricity, water bill, meter reading, customer
  portal, client portal, self service portal
implies: [web-app, database]
decisions:
  - topic: customer-portal-account
    text: What do customers see when they sign in?
    options: [Bills and payment history, Usage charts, Orders or projects, Documents]
    multiple: true
    why: Each has to come from some system of record.
  - topic: customer-portal-actions
    text: What can they do for themselves?
    options: [Pay online, Update their details, Submit a request, Download statements]
    multiple: true
    why: Each one saves a phone call.
  - topic: customer-portal-source
    text: Where does the account data live today?
    options: [In an existing system with an API, In spreadsheets, Nowhere yet]
    why: Keeping two systems in step is most of the work.
    category: integrations
  - topic: customer-portal-notices
    text: What should they be notified of?
    options: [A new bill, A payment that is due, A change of status]
    multiple: true
    why: Messages need a sending service.
