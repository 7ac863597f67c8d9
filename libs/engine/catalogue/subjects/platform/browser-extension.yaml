raisedBy: browser extension, chrome extension, firefox extension, browser plugin, browser add on,
  userscript, safari extension
weight: 0.85
decisions:
  - topic: browser-extension-browsers
    text: Which browsers must it support?
    options: [Chrome and Edge, Firefox, Safari]
    multiple: true
    recommended: Chrome and Edge
    why: Each has its own store and quirks.
    category: scope
    settledBy: chrome, firefox, safari
  - topic: browser-extension-sites
    text: On which sites should it run?
    options: [A fixed list, Every site, Only when clicked]
    why: Wide access slows store review and worries users.
    category: scope
    settledBy: youtube, gmail, github, twitter, linkedin, all sites, every site
    settledByValue: [address]
  - topic: browser-extension-interface
    text: How do people use it?
    options: [A toolbar pop-up, Changes inside the page, A right-click menu, A settings page]
    multiple: true
    why: Each is a separate part of an extension.
    settledBy: popup, sidebar, context menu
  - topic: browser-extension-data
    text: Where does it keep its data?
    options: [In the browser, Synced across devices, On our server]
    recommended: In the browser
    why: Sending browsing data out needs a privacy policy.
    category: architecture
    settledBy: sync*, local*
  - topic: browser-extension-release
    text: How will it be distributed?
    options: [In the extension stores, Only for me or my team]
    why: The stores review every release.
    category: deployment
    settledBy: web store
    unless: personal
