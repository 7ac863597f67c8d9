raisedBy: endpoint, api route, a route
decisions:
  - topic: endpoint-shape
    text: What does the request contain, and what should the response return?
    options: []
    why: Callers will depend on this shape.
    category: scope
    settledBy: returns, returning
  - topic: endpoint-access
    text: Who may call it?
    options:
      - Anyone
      - Signed-in users
      - Administrators
      - Other services, with a key
    why: An open endpoint exposes its data.
    settledBy: public, admin*, authenticated
    settledByValue: [audience]
    unless: health*
  - topic: endpoint-errors
    text: What should it answer when the input is invalid or nothing is found?
    options: [The same errors as the other endpoints, Something specific to this one]
    recommended: The same errors as the other endpoints
    why: Callers handle errors by their code.
    settledBy: 404, 400, 422
  - topic: endpoint-repeat
    text: What should happen if the same request arrives twice?
    options: [It takes effect once, It takes effect each time]
    recommended: It takes effect once
    why: Clients retry after a time-out.
    category: architecture
    settledBy: idempoten*
    when: post, creat*, payment, order
