raisedBy: dark mode, dark theme, light mode, theme switch*, theme toggle, theming, night mode
decisions:
  - topic: dark-mode-default
    text: Which theme should people see at first?
    options: [Their system's setting, Light, Dark]
    recommended: Their system's setting
    why: It must be applied before the page is drawn, to avoid a flash.
    settledBy: system, default, os, preference, prefers color scheme
  - topic: dark-mode-memory
    text: Where is someone's choice remembered?
    options: [On the device, In their account, There is no switch]
    recommended: On the device
    why: An account setting follows them between devices.
    settledBy: localstorage, local storage, account, cookie
  - topic: dark-mode-palette
    text: Is there a dark palette to follow?
    options:
      - No, derive one from the current colours
      - Yes, there is a design
    recommended: No, derive one from the current colours
    why: Logos, charts and images may need dark versions.
    settledBy: palette, figma
  - topic: dark-mode-reach
    text: Which parts must support it?
    options: [Every screen, Only the main screens]
    recommended: Every screen
    why: Hard-coded colours have to be found one by one.
    category: scope
    settledBy: everywhere, page, screen
