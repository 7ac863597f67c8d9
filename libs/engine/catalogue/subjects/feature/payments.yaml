raisedBy: payment, checkout, pay online, paid online, billing, stripe, paypal, credit card, card
  online, deposit online
decisions:
  - topic: payments
    text: Which payment provider should take the money?
    options: [Stripe, PayPal, Adyen]
    recommended: Stripe
    why: Fees, countries and the checkout flow all depend on it.
    category: integrations
    lasting: true
  - topic: payments-methods
    text: Which payment methods should be accepted?
    options: [Credit or debit card, Apple Pay and Google Pay, Bank transfer, Cash on delivery]
    multiple: true
    recommended: Credit or debit card
    why: Each method has its own confirmation and failure cases.
    settledBy: card, bank transfer, apple pay
    lasting: true
  - topic: payments-kind
    text: Are payments one-off or recurring?
    options: [One-off, Recurring, Both]
    why: Recurring payments add renewals, failed charges and cancellations.
    settledBy: subscription, one time, monthly, deposit
    lasting: true
  - topic: payments-refunds
    text: How are refunds handled?
    options:
      - By hand, in the provider's dashboard
      - By staff, inside the product
      - Automatically on cancellation
    recommended: By hand, in the provider's dashboard
    why: Refunds must keep orders and money in step.
    settledBy: refund*
    lasting: true
  - topic: payments-currency
    text: Which currencies and sales taxes apply?
    options: []
    why: They change how every price is stored and shown.
    settledBy: usd, eur, gbp, dollar, euro, vat, currency
    lasting: true
