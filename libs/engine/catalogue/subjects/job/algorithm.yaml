raisedBy: data structure, palindrome, binary search, linked list, shortest path, regex, regular
  expression, a parser
hintedBy: function, algorithm, a function
implies: [language]
decisions:
  - topic: algorithm-input
    text: What does the input look like, and what should come out? An example would help.
    options: []
    why: An example settles types and edge cases at once.
    category: scope
    settledBy: for example, e g
    unless: given, takes
  - topic: algorithm-size
    text: How large can the input get?
    options:
      - Small, so clarity comes first
      - Large, so speed and memory matter
    why: Size decides which algorithm is good enough.
    category: architecture
    settledBy: million, o n, up to
    settledByValue: [size, count]
  - topic: algorithm-invalid
    text: What should happen with empty or invalid input?
    options: [Raise a clear error, Return an empty or default value]
    recommended: Raise a clear error
    why: Callers have to know what to expect.
    settledBy: invalid, empty, throw*, raise*
  - topic: algorithm-libraries
    text: May it use existing libraries?
    options:
      - Yes, where they help
      - Standard library only
      - No, write it from scratch
    recommended: Yes, where they help
    why: An exercise and production code want different things.
    category: tech_stack
    settledBy: from scratch, standard library, dependenc*
