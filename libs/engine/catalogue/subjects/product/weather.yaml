raisedBy: weather, air quality, climate, temperature forecast, weather dashboard
implies: [web-app]
scriptable: true
decisions:
  - topic: weather-location
    text: How is the location chosen?
    options: [Search by city, Detected automatically, A list of saved places]
    multiple: true
    why: Detection needs the person's permission.
    settledBy: gps, geolocation, city, zip code
  - topic: weather-range
    text: How far ahead should the forecast go?
    options:
      - Current conditions only
      - Hourly, for today
      - Seven days
    recommended: Seven days
    why: Longer forecasts may need a paid plan.
    settledBy: hourly, number day, weekly, current
  - topic: weather-details
    text: Which measurements should it show?
    options: [Temperature, Rain, Wind and humidity, Air quality and UV]
    multiple: true
    why: Not every provider has them all.
  - topic: weather-provider
    text: Which weather data provider should it use?
    options: [Open-Meteo, OpenWeatherMap, A national weather service]
    recommended: Open-Meteo
    why: Providers differ in keys, limits and terms.
    category: integrations
    settledBy: openweather*, meteo, noaa
  - topic: weather-alerts
    text: Should it warn of severe weather?
    options:
      - Yes, with notifications
      - On the page only
      - No
    why: Notifications need a background service.
    settledBy: alert, warning
