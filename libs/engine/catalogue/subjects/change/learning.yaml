raisedBy: learn, teach me, study plan, tutorial on, tutorial for, get started with, improve my
  skill, improve my coding, improve my programming, get better at, prepare for
unless: machine learning, scikit learn, people learn, to learn from, students, kids, children, users
decisions:
  - topic: learning-level
    text: How much experience do you have already?
    options: [Beginner, Intermediate, Advanced]
    why: It sets where to start.
    category: scope
    settledBy: beginner, advanced, experienced
  - topic: learning-goal
    text: What do you want to be able to do?
    options: [Web development, Data analysis, Automation, Pass an interview or exam]
    why: A goal decides what can be skipped.
    category: scope
    settledBy: so that, interview, exam
  - topic: learning-style
    text: How do you learn best?
    options:
      - Building a project
      - Short exercises
      - Videos or online courses
      - Books and documentation
    why: It decides which material to use.
    settledBy: project, video, book, course
  - topic: learning-time
    text: How much time can you give it each week?
    options: [An hour or two, About five hours, Ten hours or more]
    why: It sets the pace.
    settledBy: hour
