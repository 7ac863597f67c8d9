raisedBy: celebrit*, fan site, fan page, fan club, fandom, influencer, entertainment, idol
implies: [website]
decisions:
  - topic: fan-site-content
    text: What should fans find there?
    options: [Profiles and biographies, News, Photos and videos, Upcoming events]
    multiple: true
    why: Photos and video need permission.
    about: search*
  - topic: fan-site-interaction
    text: What can fans do?
    options: [Follow and get updates, Comment, Vote in polls, Post their own content]
    multiple: true
    why: Each needs accounts and moderation.
    about: comment*, follow*
  - topic: fan-site-browse
    text: How do they find someone or something?
    options: [Keyword search, Categories, Popularity rankings]
    multiple: true
    why: It sets the navigation.
    settledBy: search* by
    about: search*
  - topic: fan-site-source
    text: Who supplies the content?
    options: [Our editors, The fans, Social media feeds]
    why: Feeds need each network's API.
