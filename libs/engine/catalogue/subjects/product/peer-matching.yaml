raisedBy: study partner, study group, mentor*, language exchange, find partner, find teammate, co
  founder, cofounder, buddy, buddies, pen pal, skill exchange, find a tutor, find tutor, hiking
  partner, running partner, tennis partner, training partner
implies: [web-app, database]
decisions:
  - topic: peer-matching-profile
    text: What do people say about themselves?
    options: [Interests or subjects, Skill level, Availability, Location]
    multiple: true
    why: These are what they are matched on.
  - topic: peer-matching-matching
    text: How are people brought together?
    options:
      - They search and filter profiles
      - They get suggested matches
      - A coordinator pairs them
    why: Suggestions need enough members.
  - topic: peer-matching-contact
    text: How do they get in touch?
    options:
      - A request, then messages on the site
      - By exchanging email addresses
      - By booking a session
    recommended: A request, then messages on the site
    why: Contact details should stay private until both agree.
  - topic: peer-matching-feedback
    text: Can they rate or report each other?
    options: [Both, Report only, Neither]
    recommended: Both
    why: They are meeting strangers.
