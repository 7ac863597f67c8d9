raisedBy: website, web site, webpage, web page, homepage, site, a page that, a page showing, a page
  where, countdown page
implies: [web-framework, hosting]
weight: 0.6
items: topic
decisions:
  - topic: website-purpose
    text: What should a visitor mainly be able to do on the site?
    options:
      - Read about our company
      - Shop online
      - Make a booking
      - Read a blog
      - See a portfolio
    why: The main action decides the pages and whether it needs a server.
    category: scope
    onlyIf: [bare]
  - topic: website-pages
    text: Which pages does the site need?
    options: [Home, About, Services, Contact, FAQ]
    multiple: true
    why: The pages set the navigation and the content to prepare.
    category: scope
    settledBy: single page, one page, number page, about page, contact page
    onlyIf: [bare]
  - topic: website-flow
    text: What should someone be able to do there, step by step?
    options: []
    why: The main path through it is what gets built first.
    category: scope
    onlyIf: [unfamiliar]
  - topic: website-content
    text: What should the pages show about the {items}?
    options:
      - Text and images
      - A list with detail pages
      - Figures and charts
      - A result worked out from what is entered
    multiple: true
    why: It sets the layout and the data behind it.
    onlyIf: [unfamiliar]
  - topic: website-source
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
  - topic: website-browse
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
  - shared: visual-style
  - topic: website-editing
    text: Who will update the content once the site is live?
    options:
      - A developer, in the code
      - Staff, in an admin editor
      - It will rarely change
    why: Editing without code needs a content management system.
    category: architecture
    settledBy: cms, wordpress, markdown, static, admin
    onlyIf: [bare]
