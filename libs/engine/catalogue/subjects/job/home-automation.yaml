raisedBy: my light, the light, smart home, home automation, thermostat, smart light*, home
  assistant, smart device, smart plug, irrigation
unless: light theme, light mode
implies: [script]
decisions:
  - topic: home-automation-devices
    text: Which devices should it control?
    options: [Lights, Thermostat, Locks and cameras, Speakers and appliances]
    multiple: true
    why: Each make has its own way of connecting.
    category: scope
    settledBy: light, thermostat
  - topic: home-automation-hub
    text: Which smart home platform do you use?
    options: [Home Assistant, Google Home, Amazon Alexa, Apple HomeKit]
    why: The automation is written for that platform.
    category: integrations
    settledBy: hue, alexa, homekit
  - topic: home-automation-trigger
    text: What should trigger it?
    options: [Time of day, Motion or another sensor, Arriving or leaving, A voice command]
    multiple: true
    why: Each trigger needs its own source.
    settledBy: sunset, sunrise, motion, voice
  - topic: home-automation-override
    text: What if someone changes a device by hand?
    options: [Leave it until the next trigger, Put it back]
    recommended: Leave it until the next trigger
    why: Automation that fights people gets switched off.
