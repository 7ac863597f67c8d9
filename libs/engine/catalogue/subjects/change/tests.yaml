raisedBy: add test, write test, unit test, integration test, e2e test, end to end test, test
  coverage, tests for, more test, test case, increase coverage, improve coverage, add coverage, test
  the, test my, test our
unless: fix, failing, flaky, a b test*, ab test*, split test*
decisions:
  - topic: tests-cases
    text: Which behaviour matters most to cover?
    options: [The main paths and their edge cases, Error handling, Bugs that happened before]
    recommended: The main paths and their edge cases
    why: The riskiest behaviour should be tested first.
    category: scope
    settledBy: edge case, happy path, covering, error case, error path, empty input, boundary, boundaries
  - topic: tests-level
    text: Which kind of tests do you want?
    options: [Unit tests, Integration tests, End-to-end tests]
    multiple: true
    recommended: Unit tests
    why: They differ greatly in speed and upkeep.
    category: scope
    settledBy: unit, integration, e2e, end to end, playwright, cypress
  - topic: test-runner
    text: Which test runner should they use?
    options: [pytest, unittest]
    recommended: pytest
    why: It should match what the team already runs.
    category: tech_stack
    lasting: true
    when: python, django, flask, fastapi
  - topic: test-runner
    text: Which test runner should they use?
    options: [Vitest, Jest, pytest, JUnit]
    why: It should match what the team already runs.
    category: tech_stack
    lasting: true
    unless: python, django, flask, fastapi, Go, rust
  - topic: tests-bugs
    text: If a test uncovers a bug, what should happen?
    options: [Report it and mark the test as expected to fail, Fix it as well]
    recommended: Report it and mark the test as expected to fail
    why: Fixes widen the change.
    category: scope
  - topic: tests-doubles
    text: How should databases and outside services be handled?
    options:
      - Real where practical, with outside services faked
      - Mock them all
    recommended: Real where practical, with outside services faked
    why: Mocks are quick but can hide real faults.
    category: architecture
    settledBy: mock*, stub*, testcontainer
    lasting: true
    unless: parser, util*, function
  - topic: tests-coverage
    text: Is there a coverage target?
    options:
      - No, cover what matters
      - 80%
      - Every branch
    recommended: No, cover what matters
    why: A number can reward empty tests.
    category: scope
    settledBy: number coverage, coverage to, percent
    settledByValue: [size]
    lasting: true
