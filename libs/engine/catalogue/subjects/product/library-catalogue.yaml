raisedBy: library management, library system, library catalog*, book lending, digital library,
  public library, school library, ebook, e book, online reading, novel, comic, manga, reading list,
  reading tracker, my reading, track* book, borrow* book, library loan, book loan, library lending
hintedBy: books, reading
implies: [web-app, database]
decisions:
  - topic: library-catalogue-search
    text: How do readers find a book?
    options:
      - Search by title or author
      - Browse by genre
      - Recommendations
      - New and popular lists
    multiple: true
    why: It sets the catalogue's fields.
    settledBy: search by
    about: search*
  - topic: library-catalogue-details
    text: What does a book's page show?
    options: [Cover and summary, Author details, Ratings and reviews, Availability]
    multiple: true
    why: The details have to be typed in or fetched by ISBN.
  - topic: library-catalogue-access
    text: How do people get to read a book?
    options:
      - Borrow a physical copy
      - Read online, with bookmarks
      - Download a file
      - They only track what they read
    why: Lending and online reading are very different products.
    category: scope
    settledBy: borrow*, lending, read online, online reading, tracker, library management
    about: download*
  - topic: library-catalogue-loans
    text: What are the rules for borrowing and overdue returns?
    options: [A due date with reminders, Renewals, Fines, Reserving a book that is out]
    multiple: true
    why: They drive the loan's states and messages.
    settledBy: fine, overdue
    when: borrow*, lending, library
  - topic: library-catalogue-shelf
    text: What can readers keep for themselves?
    options: [A bookshelf of favourites, Reading history and progress, Notes and highlights]
    multiple: true
    why: Personal lists need accounts.
    settledBy: bookshelf
    about: favourite, favorite
