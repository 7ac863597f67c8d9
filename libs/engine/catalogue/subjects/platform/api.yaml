raisedBy: rest api, restful, graphql, backend, back end, microservice, web service, grpc, an api,
  json api, http api, web api, public api, api for, api that, api to, api server, a server
unless: from an api, from the api, using the api, script, call an api, calls an api, using an api
implies: [language, database, hosting]
weight: 0.74
decisions:
  - topic: api-resources
    text: Which resources and operations must it offer?
    options: []
    why: They become the endpoints and the tables.
    category: scope
    settledBy: crud, endpoint
    onlyIf: [bare, unfamiliar]
  - topic: api-clients
    text: Who will call it?
    options: [Our own front end, Our other services, Outside developers]
    why: Outside callers need versioning and documentation.
    category: scope
    settledBy:
      public, internal, mobile app, frontend, third party, front end, partner, our app, other
      services, external
    settledByValue: [audience]
  - topic: auth
    text: How should callers authenticate?
    options: [API keys, User tokens, OAuth, No authentication]
    why: It is hard to change once clients exist.
    category: architecture
    settledBy: api key, token, no auth, unauthenticated, bearer
  - topic: framework
    text: Which framework should it be built with?
    options: [Fastify, Express, FastAPI, Spring Boot]
    why: Changing the framework later means rewriting most of the code.
    category: tech_stack
    unless: typescript, javascript, python, Go, rust, java, c#, ruby, php, kotlin, elixir
  - topic: framework
    text: Which framework should it be built with, if any?
    options: []
    why: Changing the framework later means rewriting most of the code.
    category: tech_stack
    when: typescript, javascript, python, Go, rust, java, c#, ruby, php, kotlin, elixir
  - topic: api-style
    text: Which style of API should it be?
    options: [REST, GraphQL, gRPC]
    recommended: REST
    why: It shapes every client.
    category: architecture
    settledBy: rest, restful, graphql, grpc
  - topic: api-load
    text: How much traffic should it handle?
    options: [A few requests a second, Hundreds a second, Thousands or more]
    recommended: A few requests a second
    why: Heavy traffic needs caching and rate limits.
    category: architecture
    settledBy: per second, rps
    settledByValue: [rate]
