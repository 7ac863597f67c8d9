raisedBy: directory site, directory website, directory of, business directory, local business,
  yellow pages, listing site, listing website, store locator, finder, navigation site, member
  directory, tools directory, hiking, trail, ai tools directory
hintedBy: listing, nearby, catalog, catalogue, browse, that lists, list of, search for, to search,
  can search, to find, can find, site listing, website listing
implies: [web-app, database]
weight: 0.3
items: listings
decisions:
  - topic: directory-details
    text: Which details should be shown about the {items}?
    options: [Name and description, Photos, Contact details and address, Ratings and reviews]
    multiple: true
    why: These fields are what visitors can search.
  - topic: directory-search
    text: How do visitors search the {items}?
    options:
      - By keyword
      - By category
      - By location, on a map
      - Sorted by rating or date
    multiple: true
    why: Each filter needs a structured field.
    settledBy: search by, filter* by
    about: filter*, search*
  - topic: directory-source
    text: Who adds and updates the {items}?
    options:
      - Our administrators
      - Anyone, after approval
      - They are imported from a file or API
    why: Stale entries make a directory useless.
    category: scope
    settledBy: import*, api
    about: submit*
  - topic: directory-actions
    text: What can a visitor do after finding one?
    options: [Contact or inquire, Save to favourites, Share, Leave a review]
    multiple: true
    why: Saving and reviewing need accounts.
    settledBy: review
    about: favourite, favorite
