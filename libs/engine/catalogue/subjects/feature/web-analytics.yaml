raisedBy: add analytics, google analytics, event tracking, usage tracking, track usage, track page
  view, a b test*, telemetry
decisions:
  - topic: web-analytics-events
    text: Which actions should be measured?
    options: [Page views, Sign-ups, Purchases, Use of particular features]
    multiple: true
    why: Measure only what will change a decision.
    settledBy: page view
  - topic: web-analytics-tool
    text: Which analytics service should receive them?
    options: [Plausible, Google Analytics, PostHog, Our own database]
    why: They differ in cost and in what they collect.
    category: integrations
    lasting: true
  - topic: web-analytics-consent
    text: Must visitors agree first?
    options:
      - Avoid cookies and personal data
      - Yes, with a consent banner
    recommended: Avoid cookies and personal data
    why: Many countries require consent for tracking.
    settledBy: consent, gdpr
    lasting: true
