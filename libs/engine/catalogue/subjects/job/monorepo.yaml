raisedBy: set up a monorepo, setup a monorepo, create a monorepo, into a monorepo, to a monorepo
decisions:
  - topic: monorepo-members
    text: Which apps and packages go in it?
    options: []
    why: Their languages decide which tools fit.
    category: scope
  - topic: monorepo-tool
    text: Which tool should run its builds?
    options: [The package manager's workspaces, Turborepo, Nx, Bazel]
    recommended: The package manager's workspaces
    why: Caching pays off only with many packages.
    settledBy: turborepo, nx, bazel, workspace, lerna
    category: tech_stack
    lasting: true
  - topic: monorepo-history
    text: Must existing repositories' history be kept?
    options: [Yes, No, There are none]
    recommended: Yes
    why: History has to be brought in at the start.
    settledBy: history
    category: scope
  - topic: monorepo-versions
    text: Are packages released together or separately?
    options: [Together, Separately, They are not published]
    why: It sets the release tooling.
    settledBy: independent*, changeset
    category: deployment
    lasting: true
