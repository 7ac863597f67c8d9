raisedBy: church, mosque, synagogue, temple, parish, congregation, sermon, bible, prayer
implies: [website]
decisions:
  - topic: congregation-visitors
    text: What should a newcomer find first?
    options:
      - Service times and location
      - Beliefs and history
      - The leaders
      - How to get in touch
    multiple: true
    why: It sets the home page.
    about: search*
  - topic: congregation-media
    text: Should sermons or teachings be published?
    options: [As video, As audio, As text, No]
    why: Recordings need hosting and someone to post them.
  - topic: congregation-events
    text: How do members keep up with activities?
    options:
      - An events calendar
      - News and announcements
      - Signing up for groups
      - Prayer requests
    multiple: true
    why: Each needs someone to keep it current.
  - topic: congregation-giving
    text: Can people give online?
    options: [One-off and monthly gifts, A link to an outside service, No]
    why: Giving needs a payment provider and receipts.
    settledBy: donat*
