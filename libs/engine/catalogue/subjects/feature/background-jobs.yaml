raisedBy: background job, job queue, task queue, message queue, background worker, background task,
  worker queue
decisions:
  - topic: background-jobs-work
    text: Which work should move to the background?
    options: []
    why: Its callers will no longer get the result at once.
    category: scope
  - topic: background-jobs-retries
    text: What should happen when a job fails?
    options:
      - Retry a few times, then alert
      - Fail at once
    recommended: Retry a few times, then alert
    why: A retried job must be safe to run twice.
    settledBy: retry, retries
  - topic: background-jobs-queue
    text: What should hold the queue?
    options: [The existing database, Redis, A managed queue service]
    recommended: The existing database
    why: Another service is more to run.
    category: architecture
    settledBy: redis, sqs, rabbitmq, celery, bullmq, sidekiq
    lasting: true
  - topic: background-jobs-status
    text: Does anyone need to see a job's progress?
    options:
      - No
      - Yes, a status in the app
      - A message when it is done
    why: Progress has to be stored.
    settledBy: progress
