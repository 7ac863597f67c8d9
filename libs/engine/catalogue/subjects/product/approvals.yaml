raisedBy: approval workflow, approval system, approval process, office automation, intranet,
  reimbursement, expense claim, expense report, permit, application process, case management, grant
  application, scholarship application, apply for
hintedBy: approval, workflow, application form
implies: [web-app, database]
decisions:
  - topic: approvals-forms
    text: Which requests can people submit, and what does each form ask for?
    options: []
    why: Each kind of request has its own fields and documents.
    category: scope
    unless: expense, reimbursement, scholarship, grant, permit
  - topic: approvals-evidence
    text: What must an applicant fill in and attach?
    options: []
    why: It sets the form, and what reviewers can check.
    when: expense, reimbursement, scholarship, grant, permit
  - topic: approvals-steps
    text: Who reviews and approves a request?
    options: [One reviewer, Several in turn, It depends on the type or amount]
    why: The chain is the heart of the workflow.
    settledBy: manager approv*, multi level
  - topic: approvals-status
    text: How do applicants follow progress?
    options: [A status page, Email notifications, Reviewers' comments]
    multiple: true
    why: People chase whatever they cannot see.
    settledBy: by email, by sms
    about: notif*, status
  - topic: approvals-rejection
    text: What happens to a rejected request?
    options: [It can be corrected and resubmitted, It is closed]
    recommended: It can be corrected and resubmitted
    why: Resubmitting needs versions.
    settledBy: resubmit*
  - topic: approvals-notices
    text: What else should be published there?
    options:
      - News and announcements
      - Policies and guides
      - Downloadable forms
      - Contact directory
    multiple: true
    why: Published content needs an editor.
    about: announcement
    when: intranet, portal, office
