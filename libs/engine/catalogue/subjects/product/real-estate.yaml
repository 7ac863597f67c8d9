raisedBy: real estate, property listing, realtor, estate agen*, apartment, housing, house listing,
  homes for sale, house for sale, property website, property search, house rental, rental property,
  property rental, roommate
hintedBy: property, house
implies: [web-app, database]
decisions:
  - topic: real-estate-filters
    text: Which filters should the property search have?
    options: [Location, Price range, Bedrooms and size, Property type, Sale or rent]
    multiple: true
    why: Each filter needs a field on every listing.
    settledBy: filter* by
    about: filter*, search*
  - topic: real-estate-details
    text: What should a property's page show?
    options: [Photo gallery, Floor plan, Map and neighbourhood, Virtual tour, Price history]
    multiple: true
    why: Richer pages need more from whoever lists them.
  - topic: real-estate-contact
    text: How does an interested visitor get in touch?
    options: [An inquiry form to the agent, Booking a viewing, A phone number]
    recommended: An inquiry form to the agent
    why: Inquiries are the point of the site.
    settledBy: viewing
    about: inquir*, enquir*, contact*
  - topic: real-estate-source
    text: Who adds the listings?
    options:
      - Our own agents
      - Any owner, after approval
      - An imported feed
    why: Outside listings need accounts and checks.
    settledBy: mls, feed, landlord, agents can, owners can
  - topic: real-estate-saved
    text: What can visitors do with properties that they like?
    options: [Save favourites, Compare side by side, Get alerts for new matches]
    multiple: true
    why: Saved items need accounts.
    about: favourite, favorite, alert
