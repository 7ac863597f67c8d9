raisedBy: merge conflict, rebase conflict, resolve the conflict
decisions:
  - topic: merge-conflicts-precedence
    text: Where both sides changed the same behaviour, which should win?
    options:
      - Keep both where possible, and ask otherwise
      - This branch
      - The other branch
    recommended: Keep both where possible, and ask otherwise
    why: A wrong choice silently drops someone's work.
    settledBy: ours, theirs
    category: scope
  - topic: merge-conflicts-history
    text: May the branch's history be rewritten?
    options:
      - No, merge
      - Yes, rebase
    recommended: No, merge
    why: A rebase disrupts anyone else on the branch.
    settledBy: rebas*, force push
    category: scope
  - topic: merge-conflicts-finish
    text: What should happen once they are resolved?
    options: [Leave it for review, Commit, Commit and push]
    recommended: Leave it for review
    why: A push is hard to take back.
    settledBy: commit, push
    category: scope
