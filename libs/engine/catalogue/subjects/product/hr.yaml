raisedBy: hr, human resource, employee, personnel, payroll, staff management, attendance, leave
  request, leave management, time off, onboarding portal, performance review, workforce, salary
implies: [web-app, database]
backOffice: true
decisions:
  - topic: hr-records
    text: What does an employee's record hold?
    options: [Contact details, Department and position, Salary, Contracts and documents]
    multiple: true
    why: Salaries and documents need strict access.
  - topic: hr-attendance
    text: How is attendance recorded?
    options: [Clocking in and out, Timesheets, It is not tracked]
    why: It feeds overtime and pay.
    settledBy: clock*, timesheet, biometric
  - topic: hr-leave
    text: How are leave requests approved?
    options:
      - By the line manager
      - By HR
      - Automatically, within the allowance
    recommended: By the line manager
    why: Approval needs reporting lines and balances.
    settledBy: approv*
  - topic: hr-access
    text: Who can see and edit which records?
    options:
      - Employees their own, managers their team, HR all
      - Only HR
    recommended: Employees their own, managers their team, HR all
    why: Personal data must not leak between colleagues.
    settledBy: admin only
    about: role, permission
  - topic: hr-reports
    text: Which reports are needed?
    options: [Attendance and leave, Payroll export, Headcount by department, Performance]
    multiple: true
    why: Reports decide what must be recorded.
    about: report*
