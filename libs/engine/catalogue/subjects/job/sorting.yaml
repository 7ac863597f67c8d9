raisedBy: sort* a list, sort* an array, sort* list, sort* array, sort* number, sort* a given,
  sorting algorithm, quicksort, merge sort, bubble sort, sort* string, sort* data, sort* the list,
  sort* a dictionary
implies: [language]
decisions:
  - topic: sorting-source
    text: Where does the list come from?
    options:
      - Passed in as an argument
      - Typed in by the user
      - Read from a file
      - Randomly generated
    why: It decides whether this is a function or a whole program.
    category: scope
    settledBy: from a file, stdin, user input, argument
    unless: function
  - topic: sorting-method
    text: Should it use the built-in sort or a particular algorithm?
    options: [The built-in sort, Quicksort, Merge sort, Bubble sort]
    recommended: The built-in sort
    why: The built-in one is best unless the algorithm is the point.
    category: architecture
    settledBy: built in, heap*, insertion sort, sorting algorithms
  - topic: sorting-order
    text: In which order should it sort?
    options: [Ascending, Descending, By a custom key]
    recommended: Ascending
    why: Records and mixed-case text need a rule for comparing.
    settledBy: alphabetical*
    unless: by
  - topic: sorting-elements
    text: What type of elements does it hold?
    options: [Integers, Decimal numbers, Strings, Objects or records]
    why: Each type compares differently.
    category: scope
    settledBy: integer, number, string, name, word
  - topic: sorting-size
    text: How long can the list be?
    options: [Small, Up to millions of elements, Too large for memory]
    why: Size decides which method is good enough.
    category: architecture
    settledBy: million
    settledByValue: [count]
