raisedBy: fetch data, fetch* from, pull data, api client, api wrapper, api integration, call an api,
  calls an api, from an api, from the api, integrate with, integration with, third party api,
  connect to, retriev* data, webhook, api call, api request
hintedBy: integrate, integration, fetch*
implies: [script]
decisions:
  - topic: api-client-service
    text: Which service is it, and do you have its documentation and credentials?
    options: []
    why: Access often takes longer to get than the code to write.
    category: integrations
    settledBy: github, stripe, slack, salesforce, hubspot, shopify, twilio, notion, jira
  - topic: api-client-data
    text: Which data should be read or sent?
    options: []
    why: It decides the endpoints and the permissions.
    category: scope
  - topic: api-client-auth
    text: How does the API authenticate callers?
    options: [An API key, OAuth, It is public]
    why: OAuth needs a consent flow and token refresh.
    category: integrations
    settledBy: api key, oauth, token, public api
  - topic: api-client-timing
    text: When should the calls happen?
    options: [On demand, On a schedule, When a webhook arrives]
    why: Polling runs into rate limits.
    category: architecture
    settledBy: webhook
    settledByValue: [schedule]
  - topic: api-client-failures
    text: What should happen when the service is down or limits the rate?
    options: [Retry with growing delays, Queue the work for later, Fail with an error]
    recommended: Retry with growing delays
    why: Retries must not repeat a write.
    settledBy: retry, retries, backoff
