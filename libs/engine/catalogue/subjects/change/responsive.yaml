raisedBy: responsive, mobile friendly, work on mobile, work on phone, small screen
unless: unresponsive
decisions:
  - topic: responsive-screens
    text: Which screen sizes must work?
    options:
      - Phones, tablets and desktops
      - Phones and desktops
    recommended: Phones, tablets and desktops
    why: Each size has to be laid out and checked.
    category: scope
    settledBy: tablet, px
  - topic: responsive-pages
    text: Which pages matter most on a phone?
    options: []
    why: The busiest pages should come first.
    category: scope
    settledBy: homepage, checkout, all pages
  - topic: responsive-wide
    text: What should wide tables and menus do on a small screen?
    options: [Stack or collapse, Scroll sideways, Hide less important parts]
    recommended: Stack or collapse
    why: They are what usually breaks.
    settledBy: hamburger
  - topic: responsive-desktop
    text: Must the desktop layout stay exactly as it is?
    options: [Yes, Small changes are fine]
    recommended: Yes
    why: It limits how far the markup can change.
    category: scope
    settledBy: desktop
