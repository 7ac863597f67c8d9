raisedBy: my band, our band, a band, band website, band site, musician, dj, choir, orchestra
implies: [website]
decisions:
  - topic: band-site-music
    text: How should visitors hear your music?
    options: [Embedded from a streaming service, A player with our own files, Videos]
    recommended: Embedded from a streaming service
    why: Embeds need no hosting, but bring the service's branding.
    settledBy: spotify, bandcamp, soundcloud
  - topic: band-site-gigs
    text: How are upcoming gigs listed?
    options:
      - By hand, with links to tickets
      - From a listings service
      - There are none
    why: Old dates make a site look abandoned.
  - topic: band-site-extras
    text: What else should it have?
    options: [Biography and photos, A press kit, A mailing list, Merchandise]
    multiple: true
    why: Selling needs a shop and shipping.
  - topic: band-site-bookings
    text: How do venues and press get in touch?
    options: [A contact form, An email address, Through an agent]
    recommended: A contact form
    why: Inquiries have to reach someone who answers them.
    settledBy: contact form
