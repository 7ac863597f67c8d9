raisedBy: flaky, flakey, failing test, tests fail, tests are failing, test is failing, ci fail*, ci
  is failing, build fail*, build is failing, broken build, build is broken, fix the test, fix the
  build, fix ci
hintedBy: in ci, on ci, ci is
decisions:
  - topic: flaky-tests-which
    text: Which tests or steps fail, and with what output?
    options: []
    why: The output usually names the cause.
    category: scope
  - topic: flaky-tests-where
    text: Where do they fail?
    options: [Only in CI, Only locally, In both]
    why: A difference points to the environment.
    category: other
    settledBy: in ci, locally
  - topic: flaky-tests-frequency
    text: Do they fail every time?
    options: [Every time, Only sometimes, Only when run together]
    why: Occasional failures point to timing or shared state.
    category: other
    settledBy: flaky, flakey, sometimes, intermittent*, always, random*
  - topic: flaky-tests-remedy
    text: May a test be changed or skipped to get a pass?
    options:
      - Only if the test itself is wrong
      - Skip it for now and note it
      - No, change only the code
    recommended: Only if the test itself is wrong
    why: Weakening a test hides the fault.
    category: scope
    settledBy: skip*, quarantin*
