raisedBy: political, petition, advocacy, activis*, awareness, candidate website, political campaign,
  environmental, recycling, sustainability, conservation, political candidate, political party
implies: [website]
decisions:
  - topic: campaign-site-message
    text: What should visitors learn from it?
    options:
      - The cause and its goals
      - Practical guides
      - News and updates
      - The people behind it
    multiple: true
    why: It sets the content to write.
    category: scope
  - topic: campaign-site-action
    text: What should supporters be able to do?
    options: [Sign up or sign a petition, Donate, Volunteer, Share on social media]
    multiple: true
    why: Each action is a form with its own follow-up.
  - topic: campaign-site-events
    text: Should it list events or places nearby?
    options: [A calendar with registration, A map of locations, Neither]
    why: Both need someone to keep them current.
  - topic: campaign-site-progress
    text: Should it show progress?
    options:
      - Yes, counters and results
      - No
    recommended: Yes, counters and results
    why: Figures must come from somewhere reliable.
