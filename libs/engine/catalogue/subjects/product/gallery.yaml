raisedBy: gallery, photo sharing, image sharing, photo album, wallpaper, stock photo, photography,
  image hosting, artwork, pinterest, art, virtual museum, online museum
implies: [web-app, database]
items: images
decisions:
  - topic: gallery-layout
    text: How should the {items} be displayed?
    options: [A grid of thumbnails that open full size, A masonry wall, A slideshow]
    recommended: A grid of thumbnails that open full size
    why: The layout decides which sizes are generated.
    settledBy: grid, masonry, slideshow, carousel
  - topic: gallery-organisation
    text: How are they organised and found?
    options: [Albums or categories, Tags, Keyword search, By date]
    multiple: true
    why: It sets the details kept for each.
    settledBy: album
    about: tag, categor*
  - topic: gallery-uploads
    text: Who can upload?
    options: [Only me or our staff, Any registered user]
    why: Public uploads need limits and moderation.
    category: scope
    settledBy: users can post, users can add, users can upload, users can submit, my photo, my art*
    settledByValue: [audience]
  - topic: gallery-details
    text: What is shown with each one?
    options: [Title and description, Artist or author, Date and location, Likes and comments]
    multiple: true
    why: Someone has to enter it.
  - topic: gallery-downloads
    text: May visitors download them?
    options:
      - Yes, at full resolution
      - With a watermark
      - After paying
      - No
    why: Originals cannot be taken back once they are public.
    settledBy: download*, watermark*
