raisedBy: helpdesk, help desk, support ticket, ticketing system, customer support, customer service,
  service desk, complaint, work order, repair request, maintenance request, ticket system, live
  chat, call center, call centre
implies: [web-app, database]
decisions:
  - topic: helpdesk-intake
    text: How are requests submitted?
    options:
      - A web form with attachments
      - Email
      - Live chat
      - Phone, entered by staff
    multiple: true
    why: Each channel is an integration.
    settledBy: by email, web form, live chat
  - topic: helpdesk-routing
    text: How is a ticket assigned?
    options:
      - Agents pick from a queue
      - Automatically, by category
      - By a supervisor
    why: Unassigned tickets get forgotten.
    settledBy: rout*
    about: assign*
  - topic: helpdesk-priority
    text: Are there priorities and response deadlines?
    options:
      - Priorities only
      - Deadlines, with escalation
      - Neither
    recommended: Priorities only
    why: Deadlines need timers and working hours.
    settledBy: sla, priorit*, escalat*
  - topic: helpdesk-updates
    text: How do customers follow their request?
    options:
      - Email on each status change
      - A page with the ticket's history
      - A satisfaction rating at the end
    multiple: true
    why: Silence brings repeat requests.
    settledBy: by email, by sms
    about: notif*
  - topic: helpdesk-reports
    text: What should managers be able to measure?
    options: [Response and resolution time, Tickets by category, Agent workload]
    multiple: true
    why: It decides which timestamps are kept.
    about: report*
