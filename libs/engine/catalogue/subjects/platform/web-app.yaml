raisedBy: web app, webapp, web application, app, application, portal, saas, web based, web tool,
  online tool, platform, a system, online system, web system, management system, booking system,
  tracking system
unless: operating system, file system
implies: [web-framework, hosting]
weight: 0.59
items: topic
decisions:
  - topic: web-app-main-task
    text: What is the main thing that someone does in it, from start to finish?
    options: []
    why: The first version should do that one thing well.
    category: scope
    onlyIf: [bare]
  - topic: web-app-flow
    text: What should someone be able to do there, step by step?
    options: []
    why: The main path through it is what gets built first.
    category: scope
    onlyIf: [unfamiliar]
  - topic: web-app-content
    text: What should the pages show about the {items}?
    options:
      - Text and images
      - A list with detail pages
      - Figures and charts
      - A result worked out from what is entered
    multiple: true
    why: It sets the layout and the data behind it.
    onlyIf: [unfamiliar]
  - topic: web-app-source
    text: Who provides the content?
    options:
      - Administrators, in an editor
      - Registered users
      - An outside data source
      - It is fixed
    why: Content from users needs accounts and moderation.
    category: scope
    settledBy: admin*, users can post, users can add, users can upload, users can submit, api, static
    onlyIf: [unfamiliar]
  - topic: web-app-browse
    text: How should people find what they are looking for?
    options:
      - Keyword search
      - Categories and filters
      - A list, newest first
    multiple: true
    why: It sets the navigation.
    settledBy: search*, filter*
    onlyIf: [unfamiliar]
    when: browse, find, search, list*, discover, collection, explore
  - topic: web-app-users
    text: Who will use it?
    options:
      - Only me
      - A team, with different roles
      - The public, with accounts
      - The public, without accounts
    why: It decides whether it needs sign-in and permissions.
    category: scope
    settledBy: for me, for myself, staff, employee, public, internal, customer, student, login, account
    settledByValue: [audience]
    onlyIf: [bare, unfamiliar]
    unless: personal, my, team
  - shared: visual-style
  - topic: web-app-devices
    text: Which screens matter most?
    options: [Phone and desktop alike, Mostly phones, Mostly desktops]
    recommended: Phone and desktop alike
    why: Layouts and controls are designed for one size first.
    settledBy: mobile first, on phone, on mobile, desktop, responsive, tablet
