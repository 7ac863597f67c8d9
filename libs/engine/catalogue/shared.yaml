# Questions that several subjects ask. A subject names one as `- shared: TOPIC`.

- topic: ai-provider
  text: Which AI model should it use?
  options:
    - A hosted model, through its API
    - An open model on our own hardware
  why: It decides cost, quality and where data goes.
  category: integrations
  settledBy: openai, gpt*, claude, anthropic, gemini, llama, ollama, groq, mistral, stable diffusion
- topic: operating-system
  text: Which operating system must it run on?
  options: [Linux, macOS, Windows]
  multiple: true
  why: Paths, schedulers and available commands differ between them.
  category: deployment
  settledBy: linux, macos, mac, windows, ubuntu, debian
- topic: payments
  text: Which payment provider should take the money?
  options: [Stripe, PayPal, Adyen]
  recommended: Stripe
  why: Fees, countries and the checkout flow all depend on it.
  category: integrations
- topic: edit-test
  text: Should a test cover this change?
  options:
    - Yes, add or update one
    - No test is needed
  recommended: Yes, add or update one
  why: A test keeps the change from being undone by accident.
  category: scope
  settledBy: test
  unless: readme, md, docs, gitignore, dockerfile, yml, yaml
- topic: visual-style
  text: What colour scheme and style should the pages have?
  options: [Light and minimal, Dark background, Bold and colourful, Match an existing brand]
  recommended: Light and minimal
  why: The look runs through every page, so it is cheapest to settle first.
  settledBy: colour, color, theme, minimal*, branding, our brand, brand colo*, brand guide*, figma,
    mockup, background, style
  settledByValue: [colour]
- topic: version-bump-breakage
  text: What if the new version breaks the build or a test?
  options: [Adapt the code, Stop and report it]
  recommended: Adapt the code
  why: Adapting can be a much larger job than the bump.
  category: scope
  settledBy: breaking
- topic: version-bump-others
  text: May other packages change in the lock file too?
  options: [Only those that must, Refresh them all]
  recommended: Only those that must
  why: Many upgrades at once make faults hard to trace.
  category: scope
  settledBy: lock file, lockfile
- topic: unknown-work-example
  text: Can you give an example of the input and the result you expect?
  options: []
  why: One example removes more doubt than a long description.
  category: scope
  settledBy: for example, e g
