raisedBy: laundry, dry clean*, car wash, moving company, repair service, home cleaning,
  housekeeping, pest control, tailor, service request, request a service, on demand service
implies: [web-app, database]
decisions:
  - topic: service-orders-request
    text: What does a customer give when ordering?
    options: [The type of service, Date and time, Address, Photos or notes]
    multiple: true
    why: Missing details mean a phone call.
  - topic: service-orders-price
    text: How is the price set?
    options: [A fixed price list, Calculated from their choices, A quote from staff]
    why: Quotes add a step before the order is firm.
    settledBy: quote
  - topic: service-orders-status
    text: How do customers follow an order?
    options: [A status page, Email or text updates, Order history]
    multiple: true
    why: Silence brings phone calls.
    about: track*
  - topic: service-orders-staff
    text: How is the work assigned?
    options: [By a manager, Staff pick up jobs, Automatically]
    why: Two jobs must not land on one person at once.
    about: assign*
  - topic: service-orders-payment
    text: When do customers pay?
    options:
      - Online, when ordering
      - After the work is done
    why: Paying online needs a provider and refunds.
