raisedBy: iot, smart home, home automation, sensor, thermostat, arduino, esp32, smart device, energy
  monitor*, device management, energy consumption, smart light*, network device, solar, energy
  management, water quality, environmental monitoring
unless: solar system, company, product
implies: [web-app, database]
backOffice: true
decisions:
  - topic: iot-devices
    text: Which devices or sensors must it work with?
    options: []
    why: Each make has its own way of connecting.
    category: scope
    settledBy: hue, dht22, nest, zigbee
  - topic: iot-protocol
    text: How do the devices communicate?
    options: [MQTT over Wi-Fi, Bluetooth, Zigbee or Z-Wave, The maker's cloud API]
    why: The protocol decides the hardware needed.
    category: architecture
    settledBy: mqtt, bluetooth, zigbee, http
  - topic: iot-control
    text: Does it only monitor, or also control devices?
    options: [Monitor readings and history, Control by hand, Control by schedules and rules]
    why: Control needs safe behaviour when the link drops.
    category: scope
    settledBy: control*, monitor*
  - topic: iot-alerts
    text: When should it raise an alert?
    options: [A reading passes a threshold, A device goes offline, A battery is low]
    multiple: true
    why: Alerts need limits for each device.
    settledBy: alert, threshold
  - topic: iot-interface
    text: How will people use it?
    options: [A web dashboard, A mobile app, A voice assistant]
    multiple: true
    why: Each is a separate front end.
    settledBy: dashboard, alexa, mobile app
