raisedBy: review my, review this, review the, review our, audit the code, explain this, explain the,
  explain how, look over
when: code, pr, pull request, repo, repository, codebase, function, module, change, diff, script
decisions:
  - topic: review-focus
    text: What should get the most attention?
    options: [Correctness, Security, Performance, Readability, Overall design]
    multiple: true
    recommended: Correctness
    why: A focused look finds more.
    category: scope
    settledBy: security, performance, bug
  - topic: review-reach
    text: Which code should be read?
    options: [The latest changes, One module, The whole repository]
    why: It sets the depth that is possible.
    category: scope
    settledBy: pr, pull request, diff, module
    unless: function
  - topic: review-action
    text: Should anything be changed?
    options:
      - No, only report
      - Fix clear faults as well
    recommended: No, only report
    why: You may want to decide on each finding.
    category: scope
    settledBy: fix, explain
