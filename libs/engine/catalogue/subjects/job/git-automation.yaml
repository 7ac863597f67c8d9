raisedBy: git, version control, pull request, changelog, release note, pre commit, commit message,
  code review, repositories
implies: [script]
decisions:
  - topic: git-automation-host
    text: Where are the repositories hosted?
    options: [GitHub, GitLab, Bitbucket, Only locally]
    why: Each has its own API.
    category: integrations
    settledBy: github, gitlab, bitbucket
  - topic: git-automation-actions
    text: Which operations should be automated?
    options:
      - Commit and push
      - Branching and merging
      - Checks on changes
      - Tags and release notes
    multiple: true
    why: Some of them rewrite shared history.
    category: scope
    settledBy: commit*, merg*, changelog, release note, review, clon*
  - topic: git-automation-trigger
    text: What should trigger it?
    options: [A command, A Git hook, A pull request, A schedule]
    why: Local hooks can be skipped.
    category: deployment
    settledBy: hook, pre commit, daily, pull request
  - topic: git-automation-conflicts
    text: What should it do on a conflict or a failed check?
    options: [Stop and report it, Warn and continue]
    recommended: Stop and report it
    why: Automatic fixes can lose work.
    settledBy: conflict
