raisedBy: fix, bug, broken, crash*, fails, failing, throws, wrong, incorrect*, doesnt, does not,
  isnt, ignores, twice, returns 500, typeerror, keyerror, valueerror, traceback, exception, panic
unless: typo, spelling, misspel*
decisions:
  - topic: known-fault-test-wrong
    text: If the test turns out to be wrong, not the code, may the test change?
    options:
      - Yes, and say why
      - No, stop and report it
    recommended: Yes, and say why
    why: Changing a test can hide a real fault.
    when: failing test, test fails, test is failing, flaky
    category: scope
  - topic: known-fault-missing
    text: When the value is missing, what should happen?
    options:
      - Carry on with an empty or default value
      - Stop with a clear error
      - It should never be missing, so fix its source
    why: Each of these ends the crash, and they behave differently.
    when: keyerror, nullpointerexception, nonetype, of undefined, of null, nil pointer
    settledBy: should, instead, default, fall back, make it
    category: scope
  - topic: known-fault-elsewhere
    text: If the same mistake turns up elsewhere, should it be fixed there too?
    options:
      - Yes, wherever it is
      - No, only report it
    recommended: No, only report it
    why: It keeps the fix as small, or as complete, as you intend.
    settledBy: everywhere, elsewhere, throughout, only fix, only change, only touch, nothing else
    category: scope
  - topic: known-fault-test
    text: Should the fix come with a regression test?
    options: [Yes, No test is needed]
    recommended: Yes
    why: A test that fails before the fix shows that the cause was found.
    settledBy: test
    unless: readme, md, docs, build fails
    category: scope
