raisedBy: admin panel, admin dashboard, admin interface, back office, backoffice, crud, admin
  portal, user management
hintedBy: management, manage, managing, records, tracker, tracking, track, database, management
  system, management platform, management tool, internal tool
implies: [web-app, database]
weight: 0.3
items: records
decisions:
  - topic: admin-panel-fields
    text: Which fields should the {items} have?
    options: []
    why: The fields shape the database, the forms and the search.
    category: scope
    settledBy: field, column
  - topic: admin-panel-actions
    text: What can be done with the {items}?
    options:
      - Add, edit and delete
      - Change status
      - Bulk actions
      - Import and export as Excel or CSV
    multiple: true
    why: Each action needs a screen and checks.
  - topic: admin-panel-search
    text: How should the list be searched and filtered?
    options: [By keyword, By category or status, By date range, Sorted by any column]
    multiple: true
    why: Filters need indexed fields.
    settledBy: search by, filter* by
    about: filter*
  - topic: admin-panel-roles
    text: Which user roles are there, and what may each do?
    options:
      - One administrator
      - Administrators and ordinary users
      - Custom permissions for each role
    why: Permissions touch every screen.
    settledBy: for me, admin only
    about: role, permission
    unless: personal, my
  - topic: admin-panel-reports
    text: Which statistics or reports are needed?
    options:
      - Totals on a dashboard
      - Charts of trends
      - Printable reports
      - A log of who changed what
    multiple: true
    why: Reports decide what must be recorded.
    about: report*, statistic
  - topic: admin-panel-deletion
    text: Can deleted {items} be restored?
    options:
      - Yes, from an archive
      - No, after a confirmation
    recommended: Yes, from an archive
    why: Mistaken deletions are common.
    settledBy: soft delet*, restor*
