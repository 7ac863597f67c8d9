raisedBy: remove the, remove our, delete the, get rid of the, decommission*, sunset, retire the
when: feature, module, endpoint, page, code, flag, service, support, legacy, api, integration
decisions:
  - topic: removal-users
    text: Does anyone still use it?
    options:
      - No
      - Yes, they need notice first
      - Not sure, so check
    why: Hidden users find out by breaking.
    category: scope
    settledBy: unused, nobody, dead
  - topic: removal-data
    text: What should happen to its stored data?
    options: [Keep it for now, Archive it, Delete it]
    recommended: Keep it for now
    why: Code can be restored, but data cannot.
    category: architecture
    settledBy: data
  - topic: removal-links
    text: What should old links or calls get?
    options: [A redirect or a clear message, Nothing]
    recommended: A redirect or a clear message
    why: Outside references outlive the feature.
    settledBy: redirect*, 410
