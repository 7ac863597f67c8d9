raisedBy: mobile app, mobile application, ios, android, iphone, ipad, phone app, smartphone, react
  native, flutter, mobile game
unless: website, landing page, page to promote
weight: 0.75
decisions:
  - topic: mobile-app-platforms
    text: Which phones must it run on?
    options: [Both iOS and Android, iOS only, Android only]
    recommended: Both iOS and Android
    why: Two platforms favour a shared codebase.
    category: scope
    settledBy: ios, android, iphone, ipad, cross platform, swiftui, both platforms
  - topic: mobile-app-purpose
    text: What is the main thing that someone does in the app?
    options: []
    why: The first version should do that one thing well.
    category: scope
    onlyIf: [bare]
  - topic: mobile-app-flow
    text: What should someone be able to do in it, step by step?
    options: []
    why: The main path through it is what gets built first.
    category: scope
    onlyIf: [unfamiliar]
  - topic: framework
    text: What should the app be built with?
    options: [React Native, Flutter, Native Swift and Kotlin]
    why: Changing this later means a rewrite.
    category: tech_stack
    settledBy: swift, kotlin, native
  - topic: mobile-app-offline
    text: Must it work without a connection?
    options:
      - Yes, fully
      - Only for reading
      - No
    why: Offline use needs local storage and sync.
    category: architecture
    settledBy: offline
  - topic: mobile-app-device
    text: Which of the phone's features does it need?
    options: [Push notifications, Camera, Location, Biometric sign-in]
    multiple: true
    why: Each needs permission, and a reason in store review.
    settledBy: camera, gps, push
  - topic: mobile-app-release
    text: How will people get it?
    options: [From the app stores, Inside our company, It is a prototype]
    why: The stores need accounts and a review.
    category: deployment
    settledBy: app store, play store, testflight, prototype
