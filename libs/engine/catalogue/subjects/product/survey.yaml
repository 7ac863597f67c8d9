raisedBy: survey, poll, questionnaire, form builder, voting, vote, election, feedback form, feedback
  system, collect feedback, ballot
hintedBy: feedback
unless: survey data, election result
implies: [web-app, database]
anyTheme: true
nouns: survey, poll, questionnaire, form, ballot
decisions:
  - topic: survey-types
    text: Which types of question can a {noun} have?
    options: [Single or multiple choice, Rating scale, Free text, Ranking]
    multiple: true
    why: Each type has its own input and chart.
    settledBy: multiple choice
  - topic: survey-identity
    text: Are responses anonymous?
    options: [Anonymous, Tied to an account, The creator chooses]
    why: Anonymity limits how duplicates can be stopped.
    settledBy: anonymous*
  - topic: survey-duplicates
    text: How are repeat submissions prevented?
    options: [One per account, One per invitation link, One per browser, They are allowed]
    why: Open links are easy to stuff.
    settledBy: one vote, once
  - topic: survey-results
    text: How are the results shown?
    options:
      - Live charts
      - Only after the deadline
      - Only to the creator
      - Exported to CSV or Excel
    multiple: true
    why: Early results can sway later answers.
    settledBy: real time, export* to, export* as
    about: chart, export*
  - topic: survey-sharing
    text: How do people receive a {noun}?
    options: [A shareable link or QR code, Email invitation, Embedded in a page]
    multiple: true
    why: Invitations need a mailing service.
    settledBy: link, embed*
