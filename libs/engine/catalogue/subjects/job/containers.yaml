raisedBy: docker*, container*, kubernetes, k8s, helm
decisions:
  - topic: containers-purpose
    text: Is this for local development or for production?
    options: [Local development, Production, Both]
    why: Development wants live reloading, and production a small, locked-down image.
    category: scope
    settledBy: production, development, local*, dev, prod
  - topic: containers-services
    text: Which services must run alongside the application?
    options: [A database, A cache, Background workers, A reverse proxy]
    multiple: true
    why: Each needs networking and a start-up order.
    category: architecture
    settledBy: postgres*, redis, nginx, mysql
  - topic: containers-runtime
    text: Where will the containers run?
    options: [Docker Compose on one machine, Kubernetes, A managed container service]
    recommended: Docker Compose on one machine
    why: It decides which configuration is written.
    category: deployment
    settledBy: compose, kubernetes, k8s, helm, ecs, cloud run
  - topic: containers-state
    text: Which data must survive a restart?
    options: [Database files, Uploads, Nothing]
    multiple: true
    why: Anything outside a volume is lost.
    category: architecture
    settledBy: volume, stateless, persist*
  - topic: containers-secrets
    text: How should it get its settings and secrets?
    options: [Environment variables, A secrets manager, Mounted files]
    recommended: Environment variables
    why: Secrets built into an image leak.
    category: deployment
    settledBy: env, vault
