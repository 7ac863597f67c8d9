raisedBy: obituar*, memorial, condolence, death notice
implies: [website, database]
decisions:
  - topic: memorials-page
    text: What should the page for a person who has died show?
    options:
      - Photo, dates and life story
      - Service time and place
      - A photo gallery
      - Where to send flowers or donations
    multiple: true
    why: Families will be asked for each of these.
  - topic: memorials-author
    text: Who writes and publishes an obituary?
    options:
      - Staff
      - The family, with staff approval
      - The family alone
    recommended: The family, with staff approval
    why: A mistake here hurts, so someone should check it.
  - topic: memorials-condolences
    text: Can visitors leave condolences?
    options:
      - Yes, shown after approval
      - Yes, sent privately to the family
      - No
    recommended: Yes, shown after approval
    why: Open messages attract spam.
    settledBy: condolence, guestbook, guest book
  - topic: memorials-search
    text: How do visitors find an obituary?
    options: [The most recent first, Search by name, By date]
    multiple: true
    why: Most visitors come for one person.
