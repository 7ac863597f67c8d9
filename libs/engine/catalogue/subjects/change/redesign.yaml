raisedBy: redesign*, restyle, look better, look nicer, look modern, more modern, prettier ui,
  revamp*, facelift, improve the ui, improve the ux, improve the design, user experience, make it
  pretty, modernize the ui, rebrand*, more user friendly
decisions:
  - topic: redesign-problem
    text: What is wrong with the current design?
    options:
      - It looks dated
      - It is hard to use
      - It is poor on phones
      - It doesn't match the brand
    multiple: true
    why: The complaint decides where to start.
    category: scope
    settledBy: dated, confusing, cluttered
  - topic: redesign-reference
    text: Is there a design, a brand guide or a site that you like?
    options: []
    why: An example says more than adjectives.
    settledBy: figma, mockup
    unless: like
  - topic: redesign-reach
    text: Which pages or screens are included?
    options: [All of them, The main ones, Only one]
    why: It sets the size of the job.
    category: scope
    settledBy: homepage, home page, landing page, settings page, checkout, all pages
  - topic: redesign-depth
    text: May layout and navigation change, or only the styling?
    options:
      - Only colours, type and spacing
      - Layout too
      - Anything
    why: Moving things makes regular users relearn them.
    category: scope
    settledBy: layout, only colo*
