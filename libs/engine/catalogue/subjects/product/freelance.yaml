raisedBy: freelanc*, gig, service marketplace, hire professional, home service, handyman, upwork,
  fiverr, outsourc*, service provider, babysit*, pet sitt*, dog walk*
unless: invoice, portfolio
implies: [web-app, database]
decisions:
  - topic: freelance-hiring
    text: How does a client hire someone?
    options:
      - Posts a job and receives quotes
      - Books a fixed-price service
      - Browses profiles and sends a message
    why: It decides which side starts the deal.
    settledBy: bid*, quote, proposal
  - topic: freelance-profiles
    text: What does a provider's profile show?
    options: [Skills and services, Rates, Past work, Ratings and reviews, Availability]
    multiple: true
    why: Clients choose on these.
  - topic: freelance-search
    text: How do clients search for providers?
    options: [By category, By location, By price, By rating]
    multiple: true
    why: Each filter needs a field on every profile.
    settledBy: filter* by
    about: filter*, search*
  - topic: freelance-payment
    text: When is the provider paid?
    options:
      - Money is held until the work is accepted
      - In milestones
      - Directly, outside the platform
    recommended: Money is held until the work is accepted
    why: Holding money brings payouts and disputes.
    settledBy: escrow, milestone
  - topic: freelance-vetting
    text: Are providers checked before they appear?
    options: [Identity and qualifications are verified, Anyone can join]
    why: Checks build trust but need staff.
    settledBy: verif*, vett*
