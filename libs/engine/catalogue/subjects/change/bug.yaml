raisedBy: fix, bug, broken, crash*, not working, doesnt work, does not work, stopped working, fails,
  failing, debug*, regression, exception, throws, wrong, incorrect*, glitch, hangs, freezes,
  troubleshoot*, cant log, cannot log, getting an error, gives an error, returns 500, 500 error, no
  longer, blank page, goes blank, wont load, does nothing
unless: typo, spelling, flaky, vulnerab*, slow, memory leak
decisions:
  - topic: bug-symptom
    text: What happens now, and what should happen instead?
    options: []
    why: Without both, a fix may solve the wrong problem.
    category: scope
    settledBy: instead of, expected
    unless: should
  - topic: bug-steps
    text: Which steps reproduce the problem?
    options: []
    why: A fault that can be reproduced can be shown to be fixed.
    category: scope
    settledBy: steps, reproduc*, click*, press*, tapping
    unless: when, whenever
  - topic: bug-code
    text: Which file or piece of code is involved? Paste it if it is not in the repository.
    options: []
    why: Nothing can be traced without the code.
    category: scope
    when: script, snippet, code, program, function
    settledByValue: [file]
  - topic: bug-evidence
    text: Is there an error message, stack trace or log that you can paste?
    options: []
    why: The exact message usually points to the faulty line.
    category: other
    settledBy: stack trace, traceback, typeerror, referenceerror, keyerror, valueerror,
      nullpointerexception, error message, no error, throws, error says, the error is, errors with,
      logs show, exception in, econnrefused, segfault
  - topic: bug-since
    text: When did it start?
    options:
      - After a recent code change
      - After a dependency or settings change
      - It never worked
      - Not sure
    why: A known starting point narrows the search to a few changes.
    category: other
    settledBy:
      since, after the, after upgrading, after updating, never worked, yesterday, started, last
      week, last release, last deploy, latest release, used to work, stopped working after,
      regression from, broke with, broke after, broke when, broken by
  - topic: bug-where
    text: Where does it happen?
    options:
      - In production
      - In local development
      - Only in some browsers or devices
      - Only for some users
    multiple: true
    why: A fault in one place only points to settings or data.
    category: other
    settledBy: production, locally, staging, safari, chrome, firefox, ios, android, windows, in ci,
      prod, on mobile, on my machine, edge, in dev, localhost
    unless: script, snippet, code
  - topic: bug-depth
    text: Do you need a quick patch, or a fix of the root cause?
    options:
      - The root cause, with a regression test
      - A quick patch now
    recommended: The root cause, with a regression test
    why: An urgent patch and a lasting fix are different jobs.
    category: scope
    settledBy: hotfix, root cause, quick*, urgent*, regression test
  - topic: bug-change
    text: Which change or release came just before it started?
    options: []
    why: Comparing before and after is the fastest way to the cause.
    category: other
    after: bug-since
    when: change
