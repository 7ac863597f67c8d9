raisedBy: saas, multi tenant, multitenant, subscription service, subscription platform, subscription box
implies: [web-app, database]
decisions:
  - topic: saas-customer
    text: Who is the customer?
    options:
      - Individuals
      - Teams, each with a workspace
      - Large organisations
    why: Workspaces affect every table and query.
    category: architecture
    settledBy: b2b, b2c
    unless: team
  - topic: saas-plans
    text: How is it priced?
    options: [A flat monthly plan, Per seat, By usage, Free with paid upgrades]
    why: Usage pricing needs metering from the start.
    settledBy: per seat, freemium, usage based, tier
  - topic: saas-trial
    text: How do new customers start?
    options: [A free trial, A free plan, They pay first, After a sales demo]
    recommended: A free trial
    why: It shapes sign-up.
    settledBy: trial
  - topic: saas-lapse
    text: What happens when a payment fails or a customer cancels?
    options:
      - A grace period, then read-only
      - Access ends at once
    recommended: A grace period, then read-only
    why: Customers expect their data to survive.
    settledBy: grace
  - shared: payments
