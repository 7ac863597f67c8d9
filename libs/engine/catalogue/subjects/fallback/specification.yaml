decisions:
  - shared: unknown-work-example
  - topic: specification-gaps
    text: Where the description is silent on a detail, what should happen?
    options: [Follow the existing code and list the choices made, Stop and ask]
    recommended: Follow the existing code and list the choices made
    why: It settles the small cases that no description covers.
    category: scope
  - topic: specification-conflicts
    text: If part of it conflicts with how the code works today, which wins?
    options: [Stop and ask, The description, The existing behaviour]
    recommended: Stop and ask
    why: Other code may rely on what happens now.
    category: scope
