raisedBy: wedding, baby shower, birthday party, invitation
implies: [website]
decisions:
  - topic: wedding-rsvp
    text: What should guests tell you when they reply?
    options: [Whether they are coming, Plus-ones, Meal choice and allergies, Song requests]
    multiple: true
    why: Replies need a form and a place to read them.
  - topic: wedding-pages
    text: What should the site tell guests?
    options: [Schedule and venue, Travel and hotels, Gift registry, Photo gallery, Your story]
    multiple: true
    why: It sets the content that you need to write.
  - topic: wedding-privacy
    text: Who may see it?
    options: [Anyone with the link, Only guests with a code]
    recommended: Anyone with the link
    why: It holds addresses, dates and photos.
    settledBy: password, private, public
  - topic: wedding-look
    text: Which colours and mood should it have?
    options: [Classic and elegant, Modern and minimal, Rustic, Matching the invitations]
    why: It should feel like the day itself.
    settledBy: colour, color, theme
    settledByValue: [colour]
