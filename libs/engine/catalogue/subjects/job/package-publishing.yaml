raisedBy: publish*, releas*
when: npm, pypi, crates io, rubygems, maven central, nuget
decisions:
  - topic: package-publishing-name
    text: Under which name and account should it be published?
    options: []
    why: A published name is hard to take back.
    category: scope
    lasting: true
  - topic: package-publishing-access
    text: Who may install it?
    options: [Anyone, Only our organisation]
    why: Whatever is published openly can be copied for good.
    settledBy: public*, private*
    category: scope
    lasting: true
  - topic: package-publishing-trigger
    text: How should a release be made?
    options:
      - By CI, from a tag
      - By hand
    recommended: By CI, from a tag
    why: CI needs the right to publish.
    settledBy: github action, ci, manual*
    category: deployment
    lasting: true
  - topic: package-publishing-version
    text: Is its interface stable?
    options:
      - Not yet, so start below 1.0
      - Yes, start at 1.0
    recommended: Not yet, so start below 1.0
    why: From 1.0 on, users expect no breaks.
    settledBy: beta, stable
    category: scope
