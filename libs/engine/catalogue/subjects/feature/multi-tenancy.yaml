raisedBy: multi tenancy, multitenancy, multiple tenant, multiple organi*, multiple workspace, tenant
  isolation
decisions:
  - topic: multi-tenancy-isolation
    text: How should tenants' data be kept apart?
    options: [Shared tables with a tenant id, A schema for each, A database for each]
    recommended: Shared tables with a tenant id
    why: It is very hard to change later.
    settledBy: row level, per tenant, tenant id
    category: architecture
    lasting: true
  - topic: multi-tenancy-membership
    text: Can one person belong to several tenants?
    options:
      - Yes, and switch between them
      - No, only one
    why: It shapes accounts, roles and sign-in.
    settledBy: switch between
    category: architecture
    lasting: true
  - topic: multi-tenancy-routing
    text: How is the tenant of a request known?
    options: [From the signed-in user, From the subdomain, From the path]
    recommended: From the signed-in user
    why: Subdomains need wildcard DNS and certificates.
    settledBy: subdomain, custom domain
    category: architecture
    lasting: true
  - topic: multi-tenancy-existing
    text: Which tenant gets the data that exists today?
    options: [One default tenant, It must be divided, There is none yet]
    recommended: One default tenant
    why: Every row needs an owner before the rule is enforced.
    settledBy: default tenant
    category: scope
