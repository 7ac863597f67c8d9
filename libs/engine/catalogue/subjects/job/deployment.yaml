raisedBy: deploy*, ci cd, cicd, continuous integration, continuous delivery, ci pipeline, build
  pipeline, release pipeline, set up ci, github action, jenkins, release process, build process, add
  ci
decisions:
  - topic: hosting
    text: Where will it be deployed?
    options: [AWS, Vercel, Own server, Kubernetes]
    why: Each target has its own tools and credentials.
    category: deployment
    settledBy: kubernetes, k8s
    lasting: true
    when: deploy*, cd, delivery, release
  - topic: ci
    text: Which CI service should run it?
    options: [GitHub Actions, GitLab CI, Jenkins]
    recommended: GitHub Actions
    why: The pipeline is written in that service's format.
    category: deployment
    lasting: true
  - topic: deployment-steps
    text: Which steps should the pipeline run?
    options: [Lint, Tests, Build, Security scan, Deploy]
    multiple: true
    why: Each step adds time to every change.
    category: deployment
    settledBy: lint*
  - topic: deployment-trigger
    text: What should start a run?
    options: [Every pull request and merge, A version tag, A manual approval]
    recommended: Every pull request and merge
    why: It decides how quickly mistakes reach users.
    category: deployment
    settledBy:
      on push, on merge, pull request, on tag, every push, manual*, push to, pushes to, merge
      to, merged, each commit, every commit, on release
  - topic: deployment-environments
    text: Which environments are there?
    options: [Production only, Staging and production, A preview for each branch]
    recommended: Staging and production
    why: Each needs its own settings and secrets.
    category: deployment
    settledBy: staging, preview
    when: deploy*, cd, delivery, release
  - topic: deployment-rollback
    text: What should happen when a deployment fails?
    options: [Roll back automatically, Stop and alert someone]
    recommended: Roll back automatically
    why: A way back has to be built beforehand.
    category: deployment
    settledBy: rollback, roll back, blue green, canary
    when: deploy*, cd, delivery, release
