raisedBy: insurance, insurer, insurance claim, warranty claim
implies: [web-app, database]
backOffice: true
decisions:
  - topic: insurance-services
    text: What can customers do online?
    options:
      - Compare plans and get a quote
      - Buy or renew a policy
      - File a claim
      - See their documents
    multiple: true
    why: Each is a separate flow.
    category: scope
    settledBy: claim, quote
  - topic: insurance-quote
    text: Which details does a quote depend on?
    options: []
    why: They become the form and the pricing rules.
    unless: claim
  - topic: insurance-claim
    text: What does a claim need?
    options: [Policy number, Date and description, Photos and documents, Bank details]
    multiple: true
    why: Missing evidence is the usual cause of delay.
    when: claim
  - topic: insurance-status
    text: How do customers follow a claim?
    options: [A status timeline, Email or text updates, Messages with their handler]
    multiple: true
    why: Silence brings phone calls.
    when: claim
  - topic: insurance-review
    text: Who assesses claims?
    options:
      - Staff, one by one
      - Automatic rules for small ones
    recommended: Staff, one by one
    why: Decisions must be recorded and explainable.
    when: claim
