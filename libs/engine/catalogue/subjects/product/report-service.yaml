raisedBy: credit report, analysis report, report generator, generat* stock report, research report,
  industry report, market research, due diligence, company information, risk assessment
implies: [web-app, database]
decisions:
  - topic: report-service-input
    text: What does someone enter to get a report?
    options: [A name or identifier to search for, A form with their details, An uploaded file]
    why: It decides how the right data is found.
    about: upload*
  - topic: report-service-content
    text: What should the report contain?
    options: [A summary or score, Detailed figures, Trend charts, Recommendations]
    multiple: true
    why: Each section needs data and a layout.
  - topic: report-service-source
    text: Where does the underlying data come from?
    options: [Our own database, An outside provider, What the user supplies]
    why: Outside data has fees and legal limits.
    category: integrations
    settledBy: api
  - topic: report-service-format
    text: How is the report delivered?
    options: [Viewed on the page, Downloaded as PDF, Exported to Excel, Sent by email]
    multiple: true
    why: Each format is laid out separately.
    settledBy: pdf
  - topic: report-service-history
    text: Can people return to earlier reports?
    options:
      - Yes, in their account
      - No
    recommended: Yes, in their account
    why: Stored reports may hold sensitive data.
    settledBy: history
