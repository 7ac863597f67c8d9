raisedBy: submit, submission, users can post, users to post, post their, publish their, user
  generated, upload their, contribute
decisions:
  - topic: submissions-fields
    text: What does someone fill in when they submit something?
    options: [Title and description, Category, Images or attachments, Contact details]
    multiple: true
    why: It sets the form and what can be searched later.
  - topic: submissions-review
    text: Is a submission reviewed before others see it?
    options: [An administrator approves it, It is published at once]
    recommended: An administrator approves it
    why: Approval needs a queue and someone to work it.
    settledBy: approv*, moderat*
  - topic: submissions-afterwards
    text: What can the author do afterwards?
    options: [Edit or delete it, Follow its status, See responses]
    multiple: true
    why: Each needs an account or a private link.
