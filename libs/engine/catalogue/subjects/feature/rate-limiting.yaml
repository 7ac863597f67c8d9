raisedBy: rate limit*, throttl*, quota
decisions:
  - topic: rate-limiting-key
    text: Whom does the limit apply to?
    options: [Each user or API key, Each IP address, Everyone together]
    recommended: Each user or API key
    why: Many people can share one address.
    settledBy: per user, per ip, per key, per api key
  - topic: rate-limiting-limit
    text: How many requests are allowed, and in what time?
    options: []
    why: Too low a limit blocks honest use.
    settledBy: per minute, per second, per hour, per day
    settledByValue: [rate]
  - topic: rate-limiting-excess
    text: What happens over the limit?
    options: [Refuse with 429 and a retry time, Queue the request, Only log it]
    recommended: Refuse with 429 and a retry time
    why: Clients must know when to try again.
    settledBy: '429'
  - topic: rate-limiting-servers
    text: Does it run on more than one server?
    options: [One server, Several]
    why: Several servers need a shared counter.
    category: architecture
    settledBy: redis, single server, distributed
