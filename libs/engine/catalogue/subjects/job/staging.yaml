raisedBy: staging environment, staging server, preview environment
decisions:
  - topic: staging-data
    text: Which data should it hold?
    options: [Made-up data, An anonymised copy of production, A full copy of production]
    recommended: Made-up data
    why: Real data needs the same protection as in production.
    settledBy: anonymi*, seed*
    lasting: true
  - topic: staging-trigger
    text: What should be deployed there?
    options:
      - The main branch, on every merge
      - Each pull request, separately
      - Whatever someone chooses
    recommended: The main branch, on every merge
    why: One for each pull request must also be torn down.
    settledBy: pull request, preview, main branch
    category: deployment
    lasting: true
  - topic: staging-services
    text: What should happen to its emails and payments?
    options: [They go to test accounts, They are switched off]
    recommended: They go to test accounts
    why: Otherwise a test reaches real customers.
    settledBy: sandbox, test mode
    lasting: true
  - topic: staging-access
    text: Who may open it?
    options: [Only the team, Anyone with the link]
    recommended: Only the team
    why: An open copy is found by search engines.
    settledBy: vpn, password
    lasting: true
