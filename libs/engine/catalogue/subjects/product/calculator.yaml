raisedBy: calculator, unit converter, currency converter, estimator, bmi, conversion tool,
  retirement plan*, retirement saving
implies: [web-app]
anyTheme: true
scriptable: true
decisions:
  - topic: calculator-operations
    text: Which calculations must it do?
    options: [Basic arithmetic, Scientific functions, Financial formulas, Unit conversions]
    why: The formulas are the product.
    category: scope
    settledBy: mortgage, loan, bmi, tip, scientific, currency, unit, tax, interest, calorie, retirement
    unless: basic
  - topic: calculator-inputs
    text: Which values does someone enter, and in which units?
    options: []
    why: Wrong units give confident wrong answers.
    settledBy: metric, imperial
    when:
      mortgage, loan, bmi, tip, currency, unit, tax, interest, calorie, retirement, estimator, cost,
      carbon
  - topic: calculator-results
    text: How should the result be shown?
    options: [A number that updates as you type, A step-by-step breakdown, A chart or table]
    recommended: A number that updates as you type
    why: A breakdown lets people check the answer.
    settledBy: breakdown
    about: chart
  - topic: calculator-invalid
    text: What should happen with invalid input, such as a division by zero?
    options: [Show an error message beside it, Prevent it from being entered]
    recommended: Show an error message beside it
    why: A silent wrong result is the worst outcome.
    settledBy: invalid, validat*
  - topic: calculator-history
    text: Should past calculations be kept?
    options: [No, A history on the device, Saved and exportable]
    recommended: No
    why: History needs storage.
    settledBy: history
