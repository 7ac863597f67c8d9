raisedBy: pothole, report issue, report problem, report incident, incident report*, fault report*,
  whistleblow*, inspection, hazard, citizen report*, report a problem
implies: [web-app, database]
decisions:
  - topic: issue-reporting-form
    text: What goes into a report?
    options: [Description, Category, Photos, Location on a map]
    multiple: true
    why: These decide who can act on it.
  - topic: issue-reporting-identity
    text: Can reports be made anonymously?
    options:
      - Yes
      - No, contact details are required
    why: Anonymous reporters cannot be asked for more.
    settledBy: anonymous*
  - topic: issue-reporting-handling
    text: Who handles a report?
    options:
      - One team, from a queue
      - The department for its category
    why: Unassigned reports get forgotten.
  - topic: issue-reporting-status
    text: How does the reporter learn what happened?
    options: [A status page, Email updates, A public map of reports]
    multiple: true
    why: People report again when they hear nothing.
