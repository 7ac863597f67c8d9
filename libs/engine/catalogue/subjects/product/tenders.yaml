raisedBy: tender, request for proposal, rfp, bidding announcement, bidding information, procurement notice
implies: [web-app, database]
decisions:
  - topic: tenders-notice
    text: What does a notice contain?
    options: [Description and requirements, Budget, Deadline, Documents to download]
    multiple: true
    why: Suppliers decide from these whether to bid.
  - topic: tenders-search
    text: How do suppliers find notices?
    options: [Keyword search, By industry or region, By date or status, Email alerts]
    multiple: true
    why: Each filter needs a field on every notice.
    settledBy: search* by
    about: search*
  - topic: tenders-bids
    text: Are bids submitted on the site?
    options:
      - Yes, sealed until the deadline
      - No, it only publishes notices
    why: Sealed bids must be hidden even from staff.
  - topic: tenders-suppliers
    text: Must suppliers register?
    options:
      - Yes, with their qualifications checked
      - Yes, without checks
      - No
    why: Checks need a review queue.
  - topic: tenders-results
    text: Are the results published?
    options:
      - Yes, the winner and the amount
      - Only to those who bid
    why: Public bodies often have to publish them.
