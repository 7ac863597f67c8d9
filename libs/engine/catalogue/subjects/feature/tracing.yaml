raisedBy: add tracing, distributed tracing, opentelemetry, request tracing
decisions:
  - topic: tracing-aim
    text: What should the traces help to find?
    options: [Slow requests, The source of errors, How services depend on each other]
    multiple: true
    why: It decides what is worth a span.
    settledBy: latency
    category: scope
  - topic: tracing-backend
    text: Where should traces be sent?
    options: [Jaeger or Tempo, Datadog, Honeycomb, Not decided]
    why: It sets the exporter and the cost.
    settledBy: jaeger, tempo, datadog, honeycomb, zipkin, new relic
    category: deployment
    lasting: true
  - topic: tracing-sampling
    text: How many requests should be traced?
    options:
      - All of them
      - A sample, and every error
    recommended: A sample, and every error
    why: Tracing everything is costly under load.
    settledBy: sampl*
    lasting: true
  - topic: tracing-privacy
    text: What must be kept out of the traces?
    options: [Personal details, Query values, Request bodies]
    multiple: true
    why: Automatic instrumentation records more than people expect.
    settledBy: redact*, pii
    lasting: true
