raisedBy: budget, budgeting, expense, personal finance, spending, money manag*, finance tracker,
  finance app, financial planning, financial management, savings goal, savings tracker
hintedBy: finance, financial, money
implies: [web-app, database]
scriptable: true
decisions:
  - topic: personal-finance-entry
    text: How are transactions entered?
    options:
      - By hand
      - Imported from bank statements
      - Synced with the bank
      - Scanned from receipts
    recommended: By hand
    why: Bank sync needs a paid provider.
    settledBy: manual*, csv, plaid, import*, receipt
  - topic: personal-finance-categories
    text: How are income and expenses categorised?
    options:
      - Preset categories that can be edited
      - Automatically, by rules
      - Free tags
    recommended: Preset categories that can be edited
    why: Categories drive every report.
    about: categor*
  - topic: personal-finance-limits
    text: Should there be budget limits or savings goals?
    options: [A monthly limit for each category, Alerts on overspending, Savings goals]
    multiple: true
    why: Limits need periods and alerts.
    settledBy: limit, goal
  - topic: personal-finance-reports
    text: Which reports and charts are needed?
    options: [Spending by category, Monthly trends, Income against expenses, CSV export]
    multiple: true
    why: They are the reason to enter the data.
    about: chart, report*
  - topic: personal-finance-accounts
    text: Does it need several accounts, currencies or people?
    options: [Several accounts, Several currencies, Shared with family or friends]
    multiple: true
    why: Each is hard to add once there is data.
    settledBy: currenc*, shared, family
