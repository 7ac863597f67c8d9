raisedBy: school, student management, student information, student record, gradebook, grade book,
  university, college, campus, classroom, kindergarten, daycare, course registration, course
  selection, homework, admission
hintedBy: teacher, academic, grade
implies: [web-app, database]
backOffice: true
decisions:
  - topic: school-roles
    text: Who uses it?
    options: [Students, Teachers, Parents, Administrators, Prospective applicants]
    multiple: true
    why: Each group sees different information.
    category: scope
  - topic: school-records
    text: Which student records does it keep?
    options: [Personal details, Grades, Attendance, Class enrolment, Fees]
    multiple: true
    why: Records about students need strict access rules.
  - topic: school-timetable
    text: How are classes and timetables handled?
    options:
      - Staff publish a fixed schedule
      - Students choose courses, with clash checks
      - They are not needed
    why: Choosing courses needs capacity and conflict rules.
    about: timetable, schedule
  - topic: school-notices
    text: How do announcements reach people?
    options: [A news and notices page, Email, Messages between teachers and families]
    multiple: true
    why: Messages need a sending service.
    settledBy: notice
    about: announcement
  - topic: school-reports
    text: Which reports are needed?
    options: [Report cards, Attendance summaries, Class statistics, Export to Excel]
    multiple: true
    why: Reports decide what must be recorded from day one.
    settledBy: report card
