raisedBy: government, municipal*, city council, citizen, public service, town hall, embassy, public
  policy, policy information, tax office
implies: [website]
decisions:
  - topic: public-services-services
    text: What can residents do online?
    options:
      - Read service guides
      - Apply and upload documents
      - Check an application's status
      - Pay fees
      - Send feedback
    multiple: true
    why: Each is a flow with its own back office.
    category: scope
  - topic: public-services-content
    text: Which information must be published?
    options:
      - News and announcements
      - Policies and regulations
      - Downloadable forms
      - Department contacts
    multiple: true
    why: Some of it may be required by law.
  - topic: public-services-search
    text: How do people find the service that they need?
    options: [Keyword search, By topic, By department]
    multiple: true
    why: People seldom know which department to ask.
    settledBy: search* by
    about: search*
  - topic: public-services-access
    text: Which languages and accessibility standard must it meet?
    options: []
    why: Public bodies are usually bound to one.
    category: scope
    settledBy: wcag
