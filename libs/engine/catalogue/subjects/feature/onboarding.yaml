raisedBy: onboarding flow, onboarding wizard, onboarding tour, user onboarding, product tour, guided
  tour, setup wizard, welcome flow
unless: employee, new hire, museum
decisions:
  - topic: onboarding-goal
    text: What should a new user have done by the end?
    options: []
    why: Every step that does not lead there loses people.
    category: scope
  - topic: onboarding-form
    text: Which form should it take?
    options: [A few set-up steps, A checklist, Tips over the real screens]
    why: Tips break when the screens change.
    settledBy: wizard, checklist, tour
  - topic: onboarding-skip
    text: Can it be skipped?
    options:
      - Yes, and resumed later
      - No
    recommended: Yes, and resumed later
    why: Resuming means that progress is stored.
    settledBy: skip*, mandatory
  - topic: onboarding-audience
    text: Should existing users see it too?
    options:
      - No, only new ones
      - Yes, once
    recommended: No, only new ones
    why: Existing accounts need a starting state.
    settledBy: new user
