raisedBy: plugin, plug in, vs code extension, vscode extension, add on, addon, add in
weight: 0.82
decisions:
  - topic: plugin-host
    text: Which application, and which versions of it, is the plugin for?
    options: []
    why: Its extension API sets what is possible.
    category: scope
    settledBy: wordpress, vscode, vs code, figma, obsidian, shopify, excel, minecraft, jira, vite
  - topic: plugin-trigger
    text: How do people use it?
    options:
      - A command or menu item
      - A panel of its own
      - Automatically, on an event
    multiple: true
    why: Each hooks in at a different place.
    settledBy: command, on save
  - topic: plugin-settings
    text: What should users be able to configure?
    options: []
    why: Settings need a screen and defaults.
    settledBy: setting, configur*
  - topic: plugin-release
    text: How will it be distributed?
    options: [In the public marketplace, Privately]
    why: Marketplaces have review rules.
    category: deployment
    settledBy: marketplace, internal, private
