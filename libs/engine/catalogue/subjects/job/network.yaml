raisedBy: network traffic, network scan*, port scan*, packet, bandwidth, firewall, vpn, dns, network
  monitor*, network configur*, router, ip address, internet speed, network security, home network,
  office network, open port
hintedBy: network
unless: neural network, social network, react router
implies: [script]
decisions:
  - topic: network-scope
    text: Which network, hosts or devices does it cover?
    options: [A home network, An office network, Cloud servers]
    why: It must only touch networks that you may manage.
    category: scope
    settledBy: home, office, subnet
  - topic: network-goal
    text: What should it measure or control?
    options:
      - Which devices are reachable
      - Open ports
      - Bandwidth and latency
      - Traffic by protocol
      - Access rules
    multiple: true
    why: Some of these need administrator rights.
    category: scope
    settledBy: port, bandwidth, latency, ping, speed, firewall
  - topic: network-output
    text: How should the findings be reported?
    options: [On the screen, In a log or CSV file, As alerts, On a dashboard]
    why: Alerts need a picture of what is normal.
    settledBy: csv, alert, dashboard, log
  - topic: network-frequency
    text: How often should it run?
    options:
      - Once, on demand
      - On a schedule
      - Continuously
    why: Constant probing adds load.
    category: deployment
    settledBy: continuous*
    settledByValue: [schedule]
