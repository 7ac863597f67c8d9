decisions:
  - topic: hosting
    text: Where will it be hosted?
    options: [Vercel, AWS, Own server, Local only]
    why: The host limits what can run, and sets the monthly cost.
    category: deployment
