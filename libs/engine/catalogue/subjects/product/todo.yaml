raisedBy: todo, to do list, to do app, task list, task manager, checklist, shopping list, grocery
  list, task app, reminder app, daily planner, chore
unless: todo comment
implies: [web-app, database]
scriptable: true
decisions:
  - topic: todo-fields
    text: What does an entry have besides its title?
    options: [Due date, Priority, Tags or categories, Subtasks, Notes]
    multiple: true
    why: Each field adds to the form and the filters.
    settledBy: due date, priorit*
  - topic: todo-views
    text: How should the list be sorted and filtered?
    options: [By due date, By priority, By status, By dragging into order]
    multiple: true
    why: Manual order has to be stored.
    settledBy: drag*, filter* by, sort* by
    about: sort*, filter*
  - topic: todo-done
    text: What happens to a completed entry?
    options:
      - It stays, crossed out
      - It moves to an archive
      - It is deleted
    recommended: It stays, crossed out
    why: It decides whether there is a history.
    settledBy: archiv*
  - topic: todo-reminders
    text: Are reminders or repeating entries needed?
    options: [Reminder notifications, Repeating entries, Neither]
    multiple: true
    why: Reminders must fire while the app is closed.
    settledBy: remind*, recurring, repeat*
  - topic: todo-sharing
    text: Where are lists kept, and who sees them?
    options:
      - On one device, with no account
      - Synced across my devices
      - Shared with other people
    why: Sync and sharing need accounts and a server.
    category: architecture
    settledBy: sync*, shared, localstorage, local storage, offline, login, single user, just for me,
      across devices
    about: account
    unless: api
