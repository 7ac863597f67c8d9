raisedBy: interactive map, map app, mapping, gis, route planner, navigation app, geolocation,
  charging station, map of
hintedBy: map, location
unless: permit
implies: [web-app, database]
items: places
decisions:
  - topic: map-markers
    text: What should the map show?
    options: [Markers with a details pop-up, Routes, Areas or heat maps, Live availability]
    multiple: true
    why: Each layer needs its own data.
  - topic: map-data
    text: Where does the location data come from?
    options: [Entered by administrators, Added by users, An imported file or API]
    why: Addresses have to be turned into coordinates.
    category: integrations
    settledBy: api, csv, geojson
  - topic: map-search
    text: How do people find {items}?
    options: [Search by name or address, Near their current position, Filter by category]
    multiple: true
    why: Using their position needs permission.
    settledBy: near*, filter* by
    about: filter*, search*
  - topic: map-directions
    text: Are directions needed?
    options: [Open the phone's maps app, Routes drawn on our map, No]
    recommended: Open the phone's maps app
    why: Routing services charge by request.
    settledBy: direction, route
  - topic: map-provider
    text: Which map provider should it use?
    options: [OpenStreetMap, Google Maps, Mapbox]
    recommended: OpenStreetMap
    why: They differ in cost and terms.
    category: integrations
    settledBy: leaflet, openstreetmap, mapbox, google map
