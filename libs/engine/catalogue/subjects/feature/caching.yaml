raisedBy: cache, caching, memoi*, cdn
decisions:
  - topic: caching-what
    text: Which data or requests should be cached?
    options: []
    why: Only what is slow and often repeated is worth it.
    category: scope
    settledBy: response, query, queries
  - topic: caching-staleness
    text: How out of date may cached data be?
    options:
      - Never, so clear it on every change
      - A few minutes
      - Hours
    recommended: A few minutes
    why: It decides between expiry and invalidation.
    category: architecture
    settledBy: ttl, minute, hour, invalidat*
    settledByValue: [duration]
  - topic: caching-store
    text: Where should the cache live?
    options: [In the process's memory, Redis, A CDN or the browser]
    why: Several servers need a shared cache.
    category: architecture
    settledBy: redis, memcached, in memory, cdn
    lasting: true
  - topic: caching-personal
    text: Does the data differ from user to user?
    options:
      - No, it is the same for all
      - Yes
    why: A shared entry can leak one person's data to another.
    category: architecture
    settledBy: per user, public
