raisedBy: app store, software download, download site, download website, download game, download
  mobile game, download app, game portal, games website, template marketplace, font, icon library,
  resource sharing, resource library, game download, gaming website, gaming platform, game
  collection, mini games
hintedBy: gaming
unless: font size, the app store, change the font, multiplayer
implies: [web-app, database]
decisions:
  - topic: downloads-site-details
    text: What should each entry's page show?
    options:
      - Description and screenshots
      - Version and file size
      - Ratings and reviews
      - Download count
    multiple: true
    why: Visitors decide from these.
  - topic: downloads-site-discovery
    text: How do visitors find something?
    options: [Categories, Keyword search, Popular and new rankings, Recommendations]
    multiple: true
    why: It sets the navigation.
    settledBy: search* by
    about: search*
  - topic: downloads-site-access
    text: Who may download or play?
    options:
      - Anyone, for free
      - Registered users
      - Those who pay
    why: Paid files need protected links.
    settledBy: free, paid
  - topic: downloads-site-publishers
    text: Who adds the entries?
    options:
      - Our administrators
      - Anyone, after review
    why: Uploaded files must be checked for malware and rights.
    settledBy: developers can, users can upload
