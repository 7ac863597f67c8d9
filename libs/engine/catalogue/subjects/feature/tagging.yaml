raisedBy: add tag, add tagging, tagging system, support tag
unless: meta, html, git, graph, script, canonical
decisions:
  - topic: tagging-source
    text: Who creates tags?
    options:
      - Anyone, while tagging
      - Administrators, from a fixed list
    why: Free tags soon gather near-duplicates.
    settledBy: predefined, free form
  - topic: tagging-sharing
    text: Are tags shared or personal?
    options: [Shared by everyone, Each person has their own]
    recommended: Shared by everyone
    why: It decides the tables and who sees what.
    settledBy: per user, private
    category: architecture
  - topic: tagging-use
    text: What are tags used for?
    options: [Filtering a list, A page for each tag, Suggesting related items]
    multiple: true
    why: Each use is a screen or a query.
    settledBy: filter*
  - topic: tagging-upkeep
    text: Must tags be renamed or merged later?
    options: [Yes, No]
    recommended: Yes
    why: That needs a table of their own.
    settledBy: renam*, merg*
    category: architecture
