raisedBy: chat, chatroom, messaging, messenger, instant messag*, slack clone, direct messag*
unless: chatbot, chat bot, ai chat, support chat, live chat
implies: [web-app, database]
anyTheme: true
scriptable: true
decisions:
  - topic: chat-rooms
    text: Which kinds of conversation are needed?
    options: [One-to-one, Private groups, Public channels]
    multiple: true
    why: Groups need membership and permissions.
    settledBy: group chat, one to one, channel, direct messag*, one on one, private chat, dm, dms, public room
  - topic: chat-content
    text: What can be sent besides text?
    options: [Images and files, Emoji reactions, Voice messages, Video calls]
    multiple: true
    why: Files need storage, and calls need their own servers.
    settledBy: text only, file, image, attachment, emoji, voice, video call
  - topic: chat-history
    text: How long is message history kept?
    options:
      - Forever, and searchable
      - For a set time
      - It is not stored
    recommended: Forever, and searchable
    why: History affects storage and privacy.
    settledBy: ephemeral, disappear*
    settledByValue: [duration]
    about: history
  - topic: chat-status
    text: Which live signals should people see?
    options: [Online status, Typing indicator, Read receipts, Notifications of new messages]
    multiple: true
    why: Each adds real-time traffic.
    settledBy: typing, read receipt, presence
  - topic: chat-encryption
    text: Must messages be end-to-end encrypted?
    options:
      - No, encrypted in transit is enough
      - Yes
    recommended: No, encrypted in transit is enough
    why: It rules out search and moderation on the server.
    category: architecture
    settledBy: encrypt*, e2e
