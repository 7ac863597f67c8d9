raisedBy: feature flag, feature toggle, feature switch, kill switch
decisions:
  - topic: feature-flags-targeting
    text: For whom can a flag be switched on?
    options:
      - Everyone at once
      - Chosen users or teams
      - A percentage of users
      - Each environment
    multiple: true
    why: Targeting needs to know the user wherever a flag is read.
    settledBy: percent*, per user, per tenant, per environment
    lasting: true
  - topic: feature-flags-store
    text: Where should flags be kept?
    options:
      - In a configuration file
      - In the database, with an admin page
      - In a hosted flag service
    why: It decides whether a change needs a deployment.
    settledBy: launchdarkly, unleash, flagsmith, posthog, config file, environment variable
    category: architecture
    lasting: true
  - topic: feature-flags-first
    text: Which feature should go behind a flag first?
    options: []
    why: A real use shows whether the design fits.
    settledBy: behind a
    category: scope
  - topic: feature-flags-outage
    text: What applies when a flag cannot be read?
    options: [Its last known value, Off]
    recommended: Its last known value
    why: An outage should not switch features at random.
    settledBy: fall back, default to
    lasting: true
