raisedBy: pseudocode, pseudo code, interpreter, compiler, code editor, online ide, playground, repl,
  online judge, coding challenge, run code, runs code, code execution, programming language, coding
  practice, leetcode
implies: [web-app]
scriptable: true
decisions:
  - topic: code-runner-dialect
    text: Which pseudocode syntax should it accept?
    options:
      - An exam board's, such as Cambridge or IB
      - Textbook style
      - Free-form English
      - One that we define
    why: Pseudocode has no standard, and the parser depends on it.
    category: scope
    settledBy: cambridge, ib, aqa, ocr, clrs
    when: pseudocode, pseudo code
  - topic: code-runner-languages
    text: Which languages must it run?
    options: []
    why: Each language needs its own runtime or grammar.
    category: scope
    settledBy: python, javascript, java, sql, c++, lisp
    unless: pseudocode, pseudo code
  - topic: code-runner-running
    text: How should people watch their code run?
    options:
      - Output in a console
      - Step by step, with variable values
      - With breakpoints
      - As a flowchart
    multiple: true
    recommended: Output in a console
    why: Stepping has to be designed into the interpreter.
    settledBy: step*, debugger
  - topic: code-runner-editor
    text: What should the editor offer?
    options:
      - Syntax highlighting
      - Errors marked on their line
      - Autocomplete
      - Example programs
    multiple: true
    recommended: Syntax highlighting
    why: It decides which editor component to use.
    settledBy: highlight*, monaco
  - topic: code-runner-sandbox
    text: Where does the code run?
    options:
      - In the browser, with a time limit
      - On a server, in a sandbox
    recommended: In the browser, with a time limit
    why: Endless loops and hostile code must be contained.
    category: architecture
    settledBy: in the browser, sandbox*, wasm, client side
  - topic: code-runner-saving
    text: Can programs be saved and shared?
    options: [Saved in the browser, Shared by link, Saved to an account]
    recommended: Saved in the browser
    why: Links and accounts need a server.
    settledBy: save, saving, shar*
