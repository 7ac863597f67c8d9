raisedBy: a library, npm package, python package, pip package, sdk, crate, a gem, python library,
  javascript library, typescript library, go library, rust library, component library, open source
  library, a package, a module
unless: library management, library system, books, use a, using a, with a
implies: [language]
weight: 0.8
scriptable: true
decisions:
  - topic: code-library-usage
    text: What should a typical call look like? A few lines of example would help.
    options: []
    why: The public interface is the hardest thing to change later.
    category: scope
    settledBy: for example, e g
  - topic: code-library-runtimes
    text: Which runtimes and versions must it support?
    options: []
    why: Old versions limit the features that it can use.
    category: tech_stack
    settledBy: node number, python number, browser
  - topic: code-library-publishing
    text: Who will use it?
    options:
      - Only our own projects
      - The public, from a package registry
    why: A public package needs a licence, docs and stable versions.
    category: deployment
    settledBy: npm, pypi, internal, open source, publish*
    settledByValue: [audience]
  - topic: code-library-dependencies
    text: May it depend on other packages?
    options: [A few well-kept ones, None]
    recommended: A few well-kept ones
    why: Its users inherit every dependency.
    category: architecture
    settledBy: dependenc*
  - topic: code-library-errors
    text: How should it report errors?
    options: [By the language's usual means, As returned result values]
    recommended: By the language's usual means
    why: It shapes every caller's code.
    category: architecture
    settledBy: throw*, exception, result type
