raisedBy: forum, discussion board, message board, bulletin board, q a, question and answer, reddit,
  stack overflow, online community, community platform, community website, community site,
  discussion
hintedBy: community
implies: [web-app, database]
anyTheme: true
decisions:
  - topic: forum-structure
    text: How are discussions organised?
    options: [Categories with threads, Tags, Questions with an accepted answer]
    recommended: Categories with threads
    why: It sets the navigation and how posts are stored.
    settledBy: subforum
    about: categor*, tag
  - topic: forum-posting
    text: What can a post contain?
    options: [Formatted text, Images and attachments, Code, Polls]
    multiple: true
    why: Uploads need storage and limits.
    settledBy: markdown, attachment
  - topic: forum-replies
    text: How are replies shown?
    options: [In order of time, Nested under each other, Ranked by votes or likes]
    why: Nesting and voting change the data model.
    settledBy: nested, threaded, upvot*, vot*
  - topic: forum-access
    text: Who can read and post?
    options:
      - Anyone reads, registered members post
      - Members only
      - Anonymous posting is allowed
    recommended: Anyone reads, registered members post
    why: Anonymous posting brings the most spam.
    settledBy: anonymous*, members only, private, registered user, logged in, invite
    settledByValue: [audience]
  - topic: forum-moderation
    text: What can moderators do?
    options: [Delete or edit posts, Pin and lock threads, Ban users, Review reports]
    multiple: true
    why: Without tools a forum is soon overrun.
    about: moderat*
