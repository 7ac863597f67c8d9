raisedBy: image size, bundle size, binary size, image is too, image too, bundle is too, binary is
  too, shrink the, slim down
when: docker, container, bundle, binary, apk
unless: photo, resiz*
decisions:
  - topic: build-size-target
    text: How large is it now, and what would be small enough?
    options: []
    why: A number says when to stop.
    category: scope
    settledByValue: [size]
  - topic: build-size-harm
    text: What does its size hurt?
    options: [Download or start-up time, Build time, A hard limit, Storage cost]
    multiple: true
    why: Better caching may help more than a smaller size.
    settledBy: limit, load time, cold start
    category: scope
  - topic: build-size-base
    text: May the base image change?
    options:
      - Yes, to a slim one
      - Yes, even to one without a shell
      - No
    recommended: Yes, to a slim one
    why: Smaller bases lack tools and some native libraries.
    settledBy: alpine, distroless, slim
    category: architecture
    when: docker, container
  - topic: build-size-dependencies
    text: May heavy dependencies be replaced?
    options:
      - Yes, if behaviour stays the same
      - No
    recommended: Yes, if behaviour stays the same
    why: They are usually most of the size.
    category: architecture
