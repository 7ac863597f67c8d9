raisedBy: static analysis, code analy*, analy* code, checks code, check code, code checker, code
  formatter, format code, code metric, code generat*, generat* code, boilerplate, scaffold*,
  generat* documentation, documentation generat*
implies: [script]
decisions:
  - topic: static-analysis-target
    text: Which languages must it understand?
    options: []
    why: Each needs its own parser.
    category: scope
    settledBy: python code, javascript code, java code
  - topic: static-analysis-rules
    text: What should it check for?
    options: [Style and formatting, Likely bugs, Security flaws, Complexity]
    multiple: true
    why: Existing linters may cover some already.
    category: scope
    settledBy: style, security, complexity
    unless: generat*, boilerplate, scaffold*
  - topic: static-analysis-input
    text: What should it generate from, and can you show an example of the result?
    options: []
    why: An example fixes the template.
    category: scope
    when: generat*, boilerplate, scaffold*
  - topic: static-analysis-place
    text: Where will it run?
    options: [From the command line, In CI, In the editor]
    multiple: true
    why: Editors need answers in milliseconds.
    category: deployment
    settledBy: cli, ci, editor
  - topic: static-analysis-changes
    text: May it change existing files?
    options:
      - No, it only reports or adds
      - Yes
    recommended: No, it only reports or adds
    why: Overwriting loses edits made by hand.
    settledBy: autofix, overwrit*
