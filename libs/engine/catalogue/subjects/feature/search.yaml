raisedBy: search, search bar, autocomplete, full text, filtering, search engine
decisions:
  - topic: search-fields
    text: What should the search look through?
    options: [Titles and names only, All the text, Attached files too]
    why: It decides what is indexed.
    settledBy: by name, by title, full text, across, titles, descriptions, search* by, by keyword, by tag
  - topic: search-matching
    text: How forgiving should matching be?
    options: [Exact words, Partial words, Typos and synonyms too]
    recommended: Partial words
    why: Typo tolerance usually needs a search engine.
    settledBy: fuzzy, typo, semantic, exact, misspel*, partial, prefix, case insensitive, substring
  - topic: search-filters
    text: How can results be narrowed and sorted?
    options: [By category, By date, By relevance, By price or another number]
    multiple: true
    why: Each filter needs an indexed field.
    settledBy: filter by, sort by, facet*
  - topic: search-live
    text: Should results appear while typing?
    options:
      - Yes, as suggestions
      - No, after submitting
    recommended: Yes, as suggestions
    why: Live results send many more queries.
    settledBy: autocomplete, as you type, instant
  - topic: search-size
    text: How many records will be searched?
    options: [Hundreds, Tens of thousands, Millions]
    why: Small sets need no search engine.
    category: architecture
    settledBy: million, thousand, elasticsearch, algolia
    settledByValue: [count]
