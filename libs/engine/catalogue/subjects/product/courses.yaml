raisedBy: course, e learning, elearning, lms, online learning, learning platform, learning
  management, online education, education platform, educational, lesson, tutorial, training
  platform, online class, tutoring, mooc, learn to code, people learn, students learn
hintedBy: education, learning, teach*, training
implies: [web-app, database]
anyTheme: true
decisions:
  - topic: courses-content
    text: What do lessons consist of?
    options: [Videos, Text and slides, Quizzes, Assignments, Live classes]
    multiple: true
    why: Video and live classes need their own services.
    settledBy: video, live class
  - topic: courses-catalogue
    text: How do learners find a course?
    options:
      - Browse by subject
      - Search by keyword
      - Filter by level or price
      - Ratings and reviews
    multiple: true
    why: It sets each course's fields.
    settledBy: search* by, filter* by
    about: search*, filter*
  - topic: courses-progress
    text: How is a learner's progress tracked?
    options: [Completed lessons, Quiz scores and grades, A certificate at the end]
    multiple: true
    why: Progress needs accounts and rules for completion.
    settledBy: certificate
    about: progress
  - topic: courses-enrolment
    text: How do learners enrol?
    options: [Free for anyone, Pay per course, A subscription, By a teacher's invitation]
    why: Paid access needs billing and protected content.
    settledBy: free, paid, subscri*, purchase, cost, priced, per course
  - topic: courses-teachers
    text: Who creates the courses?
    options: [Only our own staff, Any approved instructor]
    why: Instructors need their own editor and permissions.
    category: scope
    settledBy: instructors can, teachers can, my course
