raisedBy: upgrade, downgrade, pin, version, update react, update node, update python, update typescript
decisions:
  - shared: version-bump-breakage
  - shared: version-bump-others
