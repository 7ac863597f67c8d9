raisedBy: function, method, helper, def, func, fn
when: write, implement, create, add
implies: [language]
decisions:
  - topic: new-function-bad-input
    text: What should it do with input that makes no sense for it?
    options: [Raise an error, Return an empty result, Assume that the input is valid]
    recommended: Raise an error
    why: Callers have to know what to check for.
    settledBy: raise*, throw*, invalid, empty, null, none, error, assume*
    category: scope
  - topic: new-function-place
    text: Which file should it go in?
    options:
      - Beside similar helpers
      - A new file of its own
      - None, just show the code
    recommended: Beside similar helpers
    why: It decides how callers import it.
    settledByValue: [file, path]
    category: scope
  - shared: edit-test
