raisedBy: pet, animal shelter, adoption, dog, cat, animal rescue
implies: [web-app, database]
decisions:
  - topic: pets-profile
    text: What does a pet's profile show?
    options:
      - Photos
      - Breed, age and size
      - Health and vaccinations
      - Temperament
    multiple: true
    why: These are what people search by.
  - topic: pets-purpose
    text: What do people mainly come to do?
    options: [Adopt a pet, Book care services, Keep their own pet's records, Buy supplies]
    why: Each is a different product.
    category: scope
    settledBy: adopt*, shelter, groom*, shop, store
  - topic: pets-search
    text: How do people search?
    options: [By species or breed, By age, By location]
    multiple: true
    why: Each filter needs a field.
    settledBy: filter* by
    about: filter*, search*
  - topic: pets-application
    text: How does an adoption proceed?
    options: [An application form that staff review, A message to the owner, Booking a visit]
    recommended: An application form that staff review
    why: Applications need statuses and replies.
    settledBy: application form
    when: adopt*, shelter, rescue
  - topic: pets-reminders
    text: Which reminders should owners get?
    options: [Vaccinations, Appointments, Feeding or medication]
    multiple: true
    why: Reminders need dates and a sending service.
    settledBy: email remind*, sms remind*, push
    about: remind*
    unless: adopt*, shelter
