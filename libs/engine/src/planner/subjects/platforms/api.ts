import type { Subject } from '../../subject';

export default {
  name: 'api',
  role: 'platform',
  raisedBy: `api, rest api, restful, graphql, backend, back end, microservice, web service,
    grpc, a server`,
  unless: 'from an api, from the api, using the api',
  implies: ['language', 'database', 'hosting'],
  decisions: [
    {
      topic: 'api-resources',
      text: 'Which resources and operations must it offer?',
      options: [],
      why: 'They become the endpoints and the tables.',
      category: 'scope',
      settledBy: 'crud, endpoint, for, that, to',
    },
    {
      topic: 'api-clients',
      text: 'Who will call it?',
      options: ['Our own front end', 'Our other services', 'Outside developers'],
      why: 'Outside callers need versioning and documentation.',
      category: 'scope',
      settledBy: 'public, internal, mobile app, frontend, third party',
    },
    {
      topic: 'auth',
      text: 'How should callers authenticate?',
      options: ['API keys', 'User tokens', 'OAuth', 'No authentication'],
      why: 'It is hard to change once clients exist.',
      category: 'architecture',
      settledBy: 'api key, token',
    },
    {
      topic: 'api-style',
      text: 'Which style of API should it be?',
      options: ['REST', 'GraphQL', 'gRPC'],
      recommended: 'REST',
      why: 'It shapes every client.',
      category: 'architecture',
      settledBy: 'rest, restful, graphql, grpc',
    },
    {
      topic: 'api-load',
      text: 'How much traffic should it handle?',
      options: ['A few requests a second', 'Hundreds a second', 'Thousands or more'],
      recommended: 'A few requests a second',
      why: 'Heavy traffic needs caching and rate limits.',
      category: 'architecture',
      settledBy: 'per second, rps',
    },
  ],
} satisfies Subject;
