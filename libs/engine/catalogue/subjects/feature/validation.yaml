raisedBy: input validation, form validation, add validation, request validation
decisions:
  - topic: validation-inputs
    text: Which forms or endpoints need it, and what are their rules?
    options: []
    why: Only you know which values make no sense.
    category: scope
  - topic: validation-place
    text: Where should input be checked?
    options: [On the server and in the form, On the server only]
    recommended: On the server and in the form
    why: A check in the form alone can be bypassed.
    settledBy: server side, client side
    category: architecture
  - topic: validation-existing
    text: What about callers and stored data that break the new rules?
    options: [Reject them from now on, Only log them at first]
    recommended: Reject them from now on
    why: Stricter rules can break what works today.
  - topic: validation-report
    text: How should mistakes be reported?
    options:
      - All at once, each by its field
      - Only the first
    recommended: All at once, each by its field
    why: It sets the shape of the error.
    settledBy: inline
    lasting: true
