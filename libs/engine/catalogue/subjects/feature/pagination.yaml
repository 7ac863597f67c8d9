raisedBy: paginat*, infinite scroll, load more, paging
decisions:
  - topic: pagination-style
    text: How should people move through the list?
    options: [Numbered pages, A load-more button, Infinite scrolling]
    recommended: Numbered pages
    why: Only numbered pages can be jumped to.
    settledBy: infinite, load more, numbered, cursor, offset
  - topic: pagination-size
    text: How many entries should a page hold?
    options: ['10', '25', '100', The user chooses]
    recommended: '25'
    why: It trades requests against load time.
    settledBy: per page, page size
    settledByValue: [count]
  - topic: pagination-order
    text: In which order are entries listed?
    options: [Newest first, Alphabetical, The user chooses]
    recommended: Newest first
    why: Without a stable order entries repeat or go missing.
    settledBy: sort*, newest
  - topic: pagination-callers
    text: Do existing callers expect the whole list?
    options:
      - Yes, keep that working
      - No
    why: A default limit silently cuts their results.
    category: architecture
    settledBy: backward*, breaking
