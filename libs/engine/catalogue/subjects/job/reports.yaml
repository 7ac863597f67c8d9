raisedBy: generat* report, report generat*, automat* report, weekly report, monthly report, daily
  report, sales report, generat* a report, summary report, financial report, creat* report
hintedBy: report, summary
implies: [script]
decisions:
  - topic: reports-content
    text: Which figures or metrics should the report contain?
    options: []
    why: They decide the queries.
    category: scope
    settledBy: revenue, total
  - topic: reports-source
    text: Where does the data come from?
    options: [A database, Spreadsheets, An API or business system]
    why: Each source needs its own access.
    category: integrations
    settledBy: database, csv, excel, api, sql, postgres*, jira, salesforce
  - topic: reports-format
    text: Which format should the report have?
    options: [PDF, Excel, HTML, Slides]
    why: Each format is laid out separately.
    settledBy: pdf, excel, html, powerpoint, markdown
  - topic: reports-frequency
    text: How often is it produced?
    options: [Daily, Weekly, Monthly, On demand]
    why: It sets the period that each report covers.
    category: deployment
    settledByValue: [schedule]
  - topic: reports-delivery
    text: Who receives it, and how?
    options: [By email, In a shared folder, In a chat channel]
    why: Reports may hold figures that not everyone should see.
    settledBy: email*, slack
