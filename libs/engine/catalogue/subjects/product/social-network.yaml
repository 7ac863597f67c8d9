raisedBy: social network*, social media platform, social media app, social media site, social media
  website, social platform, social app, twitter clone, instagram clone, microblog*, networking site,
  networking platform
hintedBy: social, friend, follower
implies: [web-app, database]
anyTheme: true
decisions:
  - topic: social-network-posts
    text: What can members post?
    options: [Text, Photos, Videos, Links]
    multiple: true
    why: Media needs storage, limits and processing.
    settledBy: photo, video, text only
  - topic: social-network-connections
    text: How do members connect with each other?
    options: [They follow anyone, Friend requests, They join groups]
    recommended: They follow anyone
    why: It decides who sees what.
    settledBy: friend request, friend list, add friend
    about: follow*
  - topic: social-network-interactions
    text: How can members respond to a post?
    options: [Like, Comment, Share, Private message]
    multiple: true
    why: Each needs counts and notifications.
    about: likes, comment*
  - topic: social-network-profiles
    text: What does a member's profile show, and to whom?
    options:
      - Public, with photo, bio and posts
      - Visible to friends only
      - Each member chooses
    why: Privacy settings touch every query.
    settledBy: private profile, public profile, privacy
  - topic: social-network-feed
    text: How is the feed ordered?
    options: [Newest first, Most popular, Recommended for each member]
    recommended: Newest first
    why: Ranking needs activity data and tuning.
    settledBy: chronological, algorithm*, newest
  - topic: social-network-moderation
    text: How is abusive content handled?
    options:
      - Members report it and moderators review
      - Posts are approved first
      - Automatic filtering
    recommended: Members report it and moderators review
    why: Any open community attracts abuse.
    about: moderat*
