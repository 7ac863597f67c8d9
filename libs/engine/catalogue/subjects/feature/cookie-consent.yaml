raisedBy: cookie consent, cookie banner, consent banner, cookie notice
decisions:
  - topic: cookie-consent-trackers
    text: Which cookies and trackers are in use?
    options: [Only essential ones, Analytics, Advertising, Embedded videos or chat]
    multiple: true
    why: Each optional one must be held back until there is consent.
    settledBy: google analytics
    category: scope
    lasting: true
  - topic: cookie-consent-region
    text: Who should be asked?
    options: [Every visitor, Only visitors where the law requires it]
    recommended: Every visitor
    why: Asking only some needs the visitor's location.
    settledBy: eu, europe*
    lasting: true
  - topic: cookie-consent-choice
    text: How fine is the choice?
    options: [Accept or reject all, By category]
    recommended: By category
    why: Categories need a settings panel.
    settledBy: categor*
    lasting: true
  - topic: cookie-consent-tool
    text: Should it be built here or come from a consent service?
    options: [An open-source library, A hosted service, Built here]
    recommended: An open-source library
    why: A service also keeps proof of consent.
    settledBy: onetrust, cookiebot
    category: architecture
