raisedBy: flashcard, flash card, vocabulary, language learning, learn spanish, learn english, learn
  french, learn japanese, learning language, spaced repetition, duolingo, learn a language
implies: [web-app, database]
scriptable: true
decisions:
  - topic: language-learning-practice
    text: Which kinds of practice should it offer?
    options: [Flip cards, Multiple choice, Typing the answer, Listening and pronunciation]
    multiple: true
    why: Audio needs recordings or a speech service.
  - topic: language-learning-content
    text: Where do the cards and word lists come from?
    options: [Learners make their own, Ready-made sets by level, Imported from a file]
    why: Ready-made content has to be written or licensed.
    settledBy: import*, anki
    unless: own
  - topic: language-learning-review
    text: How is it decided what to review next?
    options: [Spaced repetition, At random, In a fixed order]
    recommended: Spaced repetition
    why: Spaced repetition needs a history for every card.
    settledBy: spaced repetition, random*
  - topic: language-learning-progress
    text: How is progress shown?
    options: [Daily streak, Words mastered, Points and levels]
    multiple: true
    why: It keeps learners coming back.
    about: streak, progress
