raisedBy: remove, delete
when: ts, tsx, js, jsx, py, go, rs, rb, java, php, cs, vue, src, function, method, class, component,
  module, helper, call, import, unused, flag, variable, middleware, dependency, endpoint, route
decisions:
  - topic: code-removal-leftovers
    text: Should code that is left unused by this be removed too?
    options:
      - Yes, with its imports and tests
      - No, only what the task names
    recommended: Yes, with its imports and tests
    why: Leftovers mislead the next reader, but removing them widens the change.
    settledBy: only, and its, along with, nothing else
    category: scope
  - topic: code-removal-in-use
    text: What if something turns out to depend on it?
    options: [Leave that part and report it, Remove it and adapt the rest]
    recommended: Leave that part and report it
    why: A hidden use would otherwise break without notice.
    category: scope
