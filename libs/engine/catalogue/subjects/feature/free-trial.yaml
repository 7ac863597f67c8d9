raisedBy: free trial, trial period
decisions:
  - topic: free-trial-length
    text: How long does the trial last?
    options: [7 days, 14 days, 30 days]
    recommended: 14 days
    why: It must be long enough to see the value.
    settledByValue: [duration]
    lasting: true
  - topic: free-trial-card
    text: Is a card needed to start it?
    options:
      - No
      - Yes, and it is charged at the end
    recommended: No
    why: A card means fewer trials, and more of them paid.
    settledBy: card
    lasting: true
  - topic: free-trial-end
    text: What happens when it ends unpaid?
    options: [The account becomes read-only, It drops to a free plan, It is locked]
    recommended: The account becomes read-only
    why: Every paid feature has to check for this.
    settledBy: downgrad*, read only
    lasting: true
  - topic: free-trial-repeat
    text: Who may have a trial?
    options:
      - New customers, once
      - Existing free users too
    recommended: New customers, once
    why: Otherwise people start again with another address.
    settledBy: new user, new customer
    lasting: true
