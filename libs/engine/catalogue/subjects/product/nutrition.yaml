raisedBy: calorie, nutrition, diet, meal plan*, meal track*, food diary, food log*, weight loss, macros
implies: [web-app, database]
decisions:
  - topic: nutrition-logging
    text: How are meals logged?
    options: [Search a food database, Scan a barcode, Type them in by hand]
    why: A food database has to be licensed or built.
    settledBy: barcode
  - topic: nutrition-nutrients
    text: Which nutrients are tracked?
    options:
      - Calories
      - Protein, carbohydrate and fat
      - Vitamins and minerals
      - Water
    multiple: true
    why: More detail needs better food data.
    settledBy: macros, protein
  - topic: nutrition-goals
    text: How are daily goals set?
    options:
      - Calculated from weight, height and activity
      - Set by the user
      - Set by a dietitian
    recommended: Calculated from weight, height and activity
    why: Calculated goals need personal health data.
    about: goal
  - topic: nutrition-diets
    text: Which dietary needs must it respect?
    options: [Vegetarian or vegan, Allergies, Gluten-free, Low carb]
    multiple: true
    why: Suggestions must never include an allergen.
    settledBy: vegan, allerg*, keto
  - topic: nutrition-progress
    text: How is progress shown?
    options: [Daily summary, Weekly charts, Weight trend]
    multiple: true
    why: Seeing progress keeps people logging.
    about: chart, progress
