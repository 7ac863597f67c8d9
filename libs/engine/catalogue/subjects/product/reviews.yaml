raisedBy: review site, review website, review platform, review app, rating site, rating platform,
  movie, film, tv show, anime, book review, product review, game review, restaurant review, yelp,
  imdb, rate and review, ratings and review, for rating, to rate, can rate, for reviewing
hintedBy: review, rating, recommendation
unless: recommends
implies: [web-app, database]
anyTheme: true
decisions:
  - topic: reviews-scale
    text: How do people rate something?
    options:
      - One to five stars, with a written review
      - A score for several criteria
      - Thumbs up or down
    recommended: One to five stars, with a written review
    why: The scale cannot change once there are ratings.
    settledBy: star, thumbs
  - topic: reviews-details
    text: What does each entry's page show?
    options: [Description and images, Average rating, User reviews, Similar recommendations]
    multiple: true
    why: Details have to be typed in or fetched.
  - topic: reviews-discovery
    text: How do visitors find something?
    options: [Search by name, Filter by genre or category, Top-rated rankings, Newest first]
    multiple: true
    why: Rankings need a minimum number of votes.
    settledBy: search* by, filter* by
    about: search*, filter*
  - topic: reviews-authors
    text: Who may write a review?
    options:
      - Registered users, once each
      - Anyone
      - Only our editors
    recommended: Registered users, once each
    why: Open reviews attract fakes.
    settledBy: registered, anonymous*, my review
  - topic: reviews-lists
    text: Can people keep their own lists?
    options: [Favourites, A wish list or watchlist, History]
    multiple: true
    why: Lists need accounts.
    settledBy: watchlist, favourite, favorite
