raisedBy: project management, task management, kanban, trello, jira clone, issue tracker, bug
  tracker, bug tracking, issue tracking, scrum, sprint, gantt, project tracking, project tracker,
  team collaboration, task tracking, task tracker, manage project, manage task
hintedBy: project, task, collaboration
unless: showcase
implies: [web-app, database]
decisions:
  - topic: project-management-views
    text: How should the work be shown?
    options: [A kanban board, A list, A Gantt timeline, A calendar]
    multiple: true
    recommended: A kanban board
    why: A timeline needs dates and dependencies.
    settledBy: kanban, gantt, board
  - topic: project-management-fields
    text: What does each task record?
    options: [Assignee, Deadline, Priority, Attachments, Comments]
    multiple: true
    why: The fields drive filters and reports.
  - topic: project-management-workflow
    text: Which statuses does a task move through?
    options:
      - To do, in progress, done
      - With a review step
      - Custom for each project
    recommended: To do, in progress, done
    why: Custom workflows are much more to build.
    settledBy: column
    about: status, workflow
  - topic: project-management-roles
    text: Who can create, assign and edit tasks?
    options:
      - Every team member
      - Managers assign and members update
      - It is set for each project
    why: Permissions touch every screen.
    settledBy: admin only
    about: role, permission
  - topic: project-management-progress
    text: How should people keep up with progress?
    options:
      - Notifications of changes
      - Deadline reminders
      - A progress dashboard
      - Weekly reports
    multiple: true
    why: Too many alerts get ignored.
    settledBy: by email, by sms
    about: notif*, report*
