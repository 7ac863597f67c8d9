raisedBy: content moderation, add moderation, moderation queue, report abuse, profanity filter
decisions:
  - topic: moderation-rules
    text: What is not allowed?
    options: [Spam, Abuse and hate, Adult content, Personal details]
    multiple: true
    why: Each is detected differently.
    settledBy: profanity
    category: scope
    lasting: true
  - topic: moderation-timing
    text: Is content checked before it appears?
    options:
      - No, only once reported
      - Yes, automatically
      - Yes, by a person
    recommended: No, only once reported
    why: Checking first is safer, and delays everyone.
    settledBy: pre moderat*, report abuse
    lasting: true
  - topic: moderation-actions
    text: What can a moderator do?
    options: [Hide the content, Warn the author, Suspend the account]
    multiple: true
    why: Each action needs a record and a way back.
    settledBy: ban
    lasting: true
  - topic: moderation-appeal
    text: Is the author told, and can they appeal?
    options:
      - Told, with an appeal
      - Only told
      - Not told
    recommended: Told, with an appeal
    why: Automatic checks make mistakes.
    settledBy: appeal
    lasting: true
