raisedBy: banking, bank, loan, lending, mortgage, digital wallet, e wallet, money transfer, fintech,
  credit score
unless: question bank, food bank, blood bank, bank statement, bank transfer
implies: [web-app, database]
decisions:
  - topic: banking-services
    text: What can customers do online?
    options:
      - Compare products and rates
      - Apply and upload documents
      - See balances and transaction history
      - Transfer money or pay
    multiple: true
    why: Moving real money needs a licensed partner.
    category: scope
  - topic: banking-calculator
    text: Should there be a calculator for rates, repayments or premiums?
    options:
      - Yes, before applying
      - No
    recommended: Yes, before applying
    why: Its formulas must match what is really charged.
    settledBy: calculator
  - topic: banking-review
    text: How are applications assessed?
    options:
      - By staff, with a status for the customer
      - Automatically, by rules
      - By an outside service
    why: Decisions must be recorded and explainable.
    settledBy: approv*
  - topic: banking-identity
    text: How is a customer's identity verified?
    options: [Two-factor sign-in, ID document check, Text message code]
    multiple: true
    why: Financial accounts are a prime target for fraud.
    settledBy: kyc, 2fa, two factor
  - topic: banking-real
    text: Is this a demo or for real customers?
    options: [A demo with sample data, Real customers and money]
    why: Real use brings audits and regulation.
    category: scope
    settledBy: demo, prototype, mock, simulat*
