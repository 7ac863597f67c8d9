raisedBy: family tree, genealog*, ancestry, family history
implies: [web-app, database]
decisions:
  - topic: genealogy-person
    text: What is recorded about each person?
    options: [Name and dates, Photos, Biography and stories, Documents]
    multiple: true
    why: Old records often have uncertain dates.
  - topic: genealogy-view
    text: How should relationships be shown?
    options: [An interactive tree, A timeline, A page for each person]
    why: Remarriages and adoptions complicate a tree.
    settledBy: timeline
  - topic: genealogy-editing
    text: Who can add and edit?
    options:
      - Only me
      - Invited relatives
      - Anyone, after approval
    why: Shared editing needs a history.
  - topic: genealogy-privacy
    text: Who may see living people's details?
    options: [Only invited family, Everyone]
    recommended: Only invited family
    why: Birth dates and maiden names are used in fraud.
    settledBy: private, public
