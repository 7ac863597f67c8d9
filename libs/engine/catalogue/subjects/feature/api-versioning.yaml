raisedBy: api versioning, version the api, version our api, versioned api
decisions:
  - topic: api-versioning-reason
    text: Which breaking change is coming?
    options: []
    why: Additions alone need no new version.
    category: scope
  - topic: api-versioning-place
    text: Where does a caller state the version?
    options: [In the path, In a header, It is pinned to their account]
    recommended: In the path
    why: It affects routing, caches and docs.
    settledBy: url, header
    category: architecture
    lasting: true
  - topic: api-versioning-unversioned
    text: What do today's callers get, who state none?
    options:
      - The current behaviour, for good
      - The newest version
    recommended: The current behaviour, for good
    why: The newest would break them without notice.
    lasting: true
  - topic: api-versioning-support
    text: How long is an old version kept working?
    options: [Six months, A year, As long as it is used]
    why: Every live version has to be tested.
    settledByValue: [duration]
    lasting: true
