raisedBy: bump
small: true
decisions:
  - shared: version-bump-breakage
  - shared: version-bump-others
