raisedBy: test automation, automat* test*, testing script, test script, load test*, stress test*,
  testing framework, testing tool, qa automation, api test*, test suite, performance test*, test*
  the functionality
decisions:
  - topic: test-automation-target
    text: What is being tested?
    options: [A website, An API, A mobile app, A desktop program]
    why: Each needs different tools.
    category: scope
    settledBy: website, web app*, api, mobile, desktop
  - topic: test-automation-kind
    text: Which kinds of test are needed?
    options: [Unit, Integration, End-to-end, Load and performance]
    multiple: true
    why: They differ greatly in speed and upkeep.
    category: scope
    settledBy: unit, integration, end to end, e2e, load, stress, performance, regression
  - topic: test-automation-scenarios
    text: Which scenarios or features must be covered first?
    options: []
    why: A few important paths are worth more than many trivial ones.
    category: scope
    settledBy: login, checkout
  - topic: test-runner
    text: Which testing framework should be used?
    options: [Playwright, pytest, Jest, JUnit]
    why: It should match what the team already runs.
    category: tech_stack
    settledBy: k6, jmeter, locust
    lasting: true
  - topic: test-automation-reporting
    text: How should results be reported?
    options: [Pass or fail in CI, An HTML report, A message to the team]
    recommended: Pass or fail in CI
    why: Failures have to reach someone.
    settledBy: ci, report
