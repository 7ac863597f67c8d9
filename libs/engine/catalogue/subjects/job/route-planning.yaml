raisedBy: optimi* route, route optimi*, delivery route, optimi* delivery route, travelling salesman,
  traveling salesman, vehicle routing
implies: [language]
decisions:
  - topic: route-planning-goal
    text: What makes one route better than another?
    options: [Shortest distance, Least time, Fewest vehicles, Lowest cost]
    why: Only one thing can be optimised first.
    category: scope
    settledBy: shortest, fastest, cheapest
  - topic: route-planning-limits
    text: Which constraints must a route respect?
    options: [Delivery time windows, Vehicle capacity, Drivers' hours, Live traffic]
    multiple: true
    why: Each makes the problem much harder.
    settledBy: time window, capacity
  - topic: route-planning-size
    text: How many stops and vehicles are there on a typical day?
    options: []
    why: Beyond a few dozen stops only approximate methods work.
    category: architecture
    settledBy: number stop
    settledByValue: [count]
  - topic: route-planning-distances
    text: Where do distances and travel times come from?
    options: [OpenStreetMap, Google Maps, Straight lines are enough]
    recommended: OpenStreetMap
    why: Road data may cost money for each request.
    category: integrations
    settledBy: osrm, google map
