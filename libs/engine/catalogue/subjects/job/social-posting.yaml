raisedBy: social media, tweet, twitter, instagram, facebook, linkedin, tiktok, social post
unless: clone, like twitter, like instagram, sentiment
implies: [script]
decisions:
  - topic: social-posting-platforms
    text: Which social media platforms should it work with?
    options: [X (Twitter), Instagram, Facebook, LinkedIn]
    multiple: true
    why: Each has its own API, fees and approval.
    category: integrations
    settledBy: twitter, tweet, instagram, facebook, linkedin, tiktok, mastodon, bluesky
  - topic: social-posting-content
    text: What kind of content is involved?
    options: [Text, Images, Videos, Links]
    multiple: true
    why: Media has size and format rules on each platform.
    settledBy: image, video, photo
  - topic: social-posting-schedule
    text: How often should it post?
    options: [At set times each day, Weekly, When new content appears]
    why: Platforms limit automated posting.
    category: deployment
    settledByValue: [schedule]
    when: post*, publish*, schedul*, shar*, tweets a, automat*
  - topic: social-posting-source
    text: Where do the posts come from?
    options:
      - A prepared spreadsheet
      - An RSS feed or blog
      - Generated, then approved by me
    why: Unreviewed posts go out in your name.
    settledBy: rss, csv, spreadsheet
    when: post*, publish*, schedul*, shar*, automat*
  - topic: social-posting-metrics
    text: Which metrics should it collect?
    options: [Likes and shares, Follower growth, Mentions and hashtags, Sentiment]
    multiple: true
    why: The APIs expose only some of them.
    settledBy: follower, hashtag, mention, sentiment
    when: analy*, track*, monitor*, metric, engagement, collect*
