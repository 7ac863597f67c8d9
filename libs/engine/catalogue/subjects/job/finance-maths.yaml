raisedBy: interest rate, compound interest, simple interest, amorti*, loan payment, mortgage
  payment, net present value, return on investment, depreciation, exchange rate conversion
implies: [language]
decisions:
  - topic: finance-maths-figures
    text: What are the starting amount, the interest rate and the period?
    options: []
    why: They can be fixed in the code or asked for on each run.
    category: scope
  - topic: finance-maths-compounding
    text: How often is interest compounded?
    options: [Annually, Monthly, Daily]
    recommended: Monthly
    why: It changes the result noticeably.
    settledBy: compounded, simple interest
  - topic: finance-maths-payments
    text: Are there regular deposits or repayments?
    options: [None, Monthly, Yearly]
    why: They need a different formula.
    settledBy: deposit, contribution, repayment
  - topic: finance-maths-output
    text: How should the result be shown?
    options: [The final figure, A table by period, A chart]
    why: A table lets you check the working.
    settledBy: table, chart
