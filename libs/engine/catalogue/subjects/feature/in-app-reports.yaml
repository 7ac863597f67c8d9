raisedBy: reporting, generat* report, view report, create report, analysis report, view statistic,
  statistics page
decisions:
  - topic: in-app-reports-content
    text: What should a report contain?
    options: [Summary figures, Charts of trends, Detailed tables, Written conclusions]
    multiple: true
    why: It decides what must be recorded.
  - topic: in-app-reports-options
    text: What can people choose before generating one?
    options: [Date range, Categories to include, A template]
    multiple: true
    why: Each choice is a filter on every figure.
  - topic: in-app-reports-format
    text: How do they take it away?
    options: [View it on the page, Download as PDF, Export to Excel]
    multiple: true
    why: Each format is laid out separately.
    settledBy: pdf, excel, csv
  - topic: in-app-reports-history
    text: Are past reports kept?
    options:
      - Yes, in a history list
      - No, they are generated afresh
    recommended: Yes, in a history list
    why: A kept report shows the figures as they were.
    settledBy: history
