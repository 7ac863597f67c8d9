import type { Subject } from '../../subject';

export default {
  name: 'map',
  role: 'product',
  raisedBy: `interactive map, map app, mapping, gis, route planner, navigation app,
    geolocation, hiking, trail, parking, charging station, map of`,
  hintedBy: 'map, location',
  implies: ['database'],
  items: 'places',
  decisions: [
    {
      topic: 'map-markers',
      text: 'What should the map show about the {items}?',
      options: [
        'Markers with a details pop-up',
        'Routes',
        'Areas or heat maps',
        'Live availability',
      ],
      multiple: true,
      why: 'Each layer needs its own data.',
    },
    {
      topic: 'map-data',
      text: 'Where does the location data come from?',
      options: ['Entered by administrators', 'Added by users', 'An imported file or API'],
      why: 'Addresses have to be turned into coordinates.',
      category: 'integrations',
      settledBy: 'api, csv, geojson',
    },
    {
      topic: 'map-search',
      text: 'How do people find a place?',
      options: ['Search by name or address', 'Near their current position', 'Filter by category'],
      multiple: true,
      why: 'Using their position needs permission.',
      settledBy: 'near*, filter*',
    },
    {
      topic: 'map-directions',
      text: 'Are directions needed?',
      options: ["Open the phone's maps app", 'Routes drawn on our map', 'No'],
      recommended: "Open the phone's maps app",
      why: 'Routing services charge by request.',
      settledBy: 'direction, route',
    },
    {
      topic: 'map-provider',
      text: 'Which map provider should it use?',
      options: ['OpenStreetMap', 'Google Maps', 'Mapbox'],
      recommended: 'OpenStreetMap',
      why: 'They differ in cost and terms.',
      category: 'integrations',
      settledBy: 'leaflet, openstreetmap, mapbox, google map',
    },
  ],
} satisfies Subject;
