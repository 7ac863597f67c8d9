raisedBy: scholarship, grant, funding opportunit*, study abroad, university search, college search,
  bursar*, fellowship
unless: grant access, grant permission
implies: [web-app, database]
decisions:
  - topic: opportunities-search
    text: How do people search for one that suits them?
    options: [By field of study, By country or region, By eligibility, By deadline]
    multiple: true
    why: Each filter needs a field on every entry.
    settledBy: search* by, filter* by
    about: search*, filter*
  - topic: opportunities-details
    text: What should each entry show?
    options: [Amount and benefits, Eligibility requirements, Deadline, How to apply]
    multiple: true
    why: Out-of-date details cost people their chance.
  - topic: opportunities-applying
    text: How do people apply?
    options: [Through a link to the provider, With a form and documents on the site]
    why: Applying on the site needs review and statuses.
  - topic: opportunities-saved
    text: What can people keep track of?
    options: [Saved favourites, Deadline reminders, Application status]
    multiple: true
    why: These need accounts.
