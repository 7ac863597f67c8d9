raisedBy: validat*, validator, json schema
unless: input validation, form validation, cross validat*
implies: [language]
decisions:
  - topic: data-validation-rules
    text: Which rules or schema must the data satisfy?
    options: []
    why: They are the specification.
    category: scope
    settledBy: schema
  - topic: data-validation-source
    text: Where does the data come from?
    options: [A file, An API request or response, User input, A database]
    why: It decides where the check runs.
    category: scope
    settledBy: file, api, csv
  - topic: data-validation-failure
    text: What should happen when it is invalid?
    options:
      - Report every error with its place
      - Stop at the first error
      - Return only true or false
    recommended: Report every error with its place
    why: Detailed errors make data quicker to mend.
  - topic: data-validation-strictness
    text: Are unknown or extra fields allowed?
    options:
      - Yes, ignore them
      - No, reject them
    why: Strictness catches typos but breaks on additions.
    settledBy: strict
