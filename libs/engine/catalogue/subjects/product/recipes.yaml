raisedBy: recipe, cooking, cookbook, culinary, cuisine
hintedBy: food, dish
implies: [web-app, database]
decisions:
  - topic: recipes-details
    text: What does a recipe include?
    options:
      - Ingredients and steps
      - Photos or video
      - Cooking time and difficulty
      - Nutrition facts
      - Adjustable servings
    multiple: true
    why: Scaling servings needs structured quantities.
  - topic: recipes-search
    text: How do cooks find a recipe?
    options: [By name, By ingredients at hand, By cuisine or category, By dietary need]
    multiple: true
    why: Searching by ingredient needs a tidy ingredient list.
    settledBy: search by, filter* by
    about: filter*, search*
  - topic: recipes-authors
    text: Who adds recipes?
    options: [Only me or our editors, Any registered user, They are imported from other sites]
    why: Public submissions need accounts and moderation.
    category: scope
    settledBy: my recipe, users can post, users can add, users can upload, users can submit, family, only i
    settledByValue: [audience]
    about: shar*
  - topic: recipes-feedback
    text: What can people do with a recipe?
    options: [Rate and comment, Save to favourites, Share, Print]
    multiple: true
    why: Ratings and favourites need accounts.
    about: rating, favourite, favorite, comment*
  - topic: recipes-planning
    text: Should it help to plan meals?
    options: [A weekly meal planner, A shopping list, Neither]
    multiple: true
    why: A shopping list must add up units.
    settledBy: meal plan*, shopping list
