raisedBy: permission, rbac, access control, user role, role based, authorization, authorisation
decisions:
  - topic: permissions-roles
    text: Which roles are there, and what may each one do?
    options: []
    why: This table is the specification.
  - topic: permissions-level
    text: Do rights apply everywhere or to particular records?
    options:
      - Everywhere, by role
      - Per team or project
      - Per record
    recommended: Everywhere, by role
    why: Per-record rights touch every query.
    category: architecture
    settledBy: per project, per team
  - topic: permissions-granting
    text: Who assigns roles?
    options: [Administrators, Each team's owner, The identity provider]
    recommended: Administrators
    why: It needs a screen and a log.
  - topic: permissions-existing
    text: Which role do existing users get?
    options: [The least privileged, One that matches what they can do now]
    recommended: The least privileged
    why: A wrong default locks people out or lets them in.
    settledBy: default role
