raisedBy: yoga studio, dance studio, dance school, fitness studio, fitness center, fitness centre,
  gym website, gym management, gym member*, gym s member, martial arts, driving school, swimming,
  pilates, book class, class booking
implies: [web-app, database]
decisions:
  - topic: studio-classes-schedule
    text: What should the class timetable show?
    options: [Time and duration, Instructor, Level, Places left]
    multiple: true
    why: It is the page that members use most.
  - topic: studio-classes-full
    text: What happens when a class is full?
    options: [Members join a waiting list, Booking closes]
    recommended: Members join a waiting list
    why: Places must not be double booked.
    settledBy: waitlist, waiting list
  - topic: studio-classes-plans
    text: How do people pay?
    options: [A monthly membership, Class packs, Per class, In person]
    multiple: true
    why: Packs and memberships need balances and renewals.
    settledBy: membership, class pack, drop in
  - topic: studio-classes-cancellation
    text: Can a booking be cancelled?
    options:
      - Yes, until a cut-off time
      - Yes, at any time
      - No
    recommended: Yes, until a cut-off time
    why: Late cancellations leave places empty.
    settledBy: cancel*
  - topic: studio-classes-attendance
    text: Is attendance recorded?
    options: [By check-in at the door, By the instructor, No]
    why: It shows no-shows and uses up packs.
    settledBy: check in, attendance
