raisedBy: comment, commenting, reviews and rating, product review, ratings
unless: code comment, todo comment
decisions:
  - topic: comments-who
    text: Who may comment?
    options: [Signed-in users, Anyone, Only verified customers]
    recommended: Signed-in users
    why: Anonymous comments bring spam.
    settledBy: anonymous*, signed in, logged in
  - topic: comments-moderation
    text: Are comments checked before they appear?
    options:
      - Shown at once, removed if reported
      - Approved first
      - Filtered automatically
    recommended: Shown at once, removed if reported
    why: Approval needs someone to do it daily.
    settledBy: moderat*, approv*
  - topic: comments-replies
    text: Can people reply to each other?
    options:
      - No, a flat list
      - One level of replies
      - Nested threads
    recommended: One level of replies
    why: Nesting changes storage and layout.
    settledBy: nested, thread*, repl*
  - topic: comments-editing
    text: Can authors edit or delete what they wrote?
    options:
      - Yes, marked as edited
      - Only for a few minutes
      - No
    recommended: Yes, marked as edited
    why: Replies can lose their meaning.
    settledBy: edit*
