raisedBy: move, extract, inline, split
when: ts, tsx, js, jsx, py, go, rs, rb, java, php, cs, vue, src, function, method, class, component,
  module, helper, call, import, unused, flag, variable, middleware, dependency, endpoint, route
decisions:
  - topic: code-move-callers
    text: Should code that uses it from its old place keep working unchanged?
    options:
      - No, update every use
      - Yes, leave a forwarder behind
    recommended: No, update every use
    why: Code outside this repository cannot be updated with it.
    settledBy: update the import, update import, update all, update caller, re export*
    unless: extract, inline
    category: scope
  - topic: code-move-tidying
    text: Should the code move exactly as it is?
    options:
      - Yes, with no other change
      - Tidy it on the way
    recommended: Yes, with no other change
    why: A pure move is much easier to review.
    settledBy: as is, unchanged, same behavio*, no behavio*
    category: scope
