raisedBy: compare, comparing, side by side
items: things
decisions:
  - topic: side-by-side-criteria
    text: On which attributes should {items} be compared?
    options: []
    why: Each must be recorded in the same way for all of them.
  - topic: side-by-side-count
    text: How many can be compared at once?
    options: [Two, Up to four, Any number]
    recommended: Up to four
    why: More than a few won't fit on a phone.
    settledBy: two
  - topic: side-by-side-display
    text: How should the comparison be shown?
    options: [A table with the differences highlighted, Charts, A ranked list]
    recommended: A table with the differences highlighted
    why: It depends on whether the attributes are numbers.
    settledBy: table, chart
