raisedBy: document the, document our, document my, document this, documentation, readme, docstring,
  jsdoc, write docs, api docs, add comments to the code, user guide, user manual, add code comment
unless: documentation site, documentation website, typo
decisions:
  - topic: documentation-readers
    text: Who will read it?
    options: [New users, Developers calling the API, Contributors, Operators]
    why: Each needs different things explained.
    category: scope
    settledBy: for user, for developer, contributor, onboarding, end user, new hire, beginner,
      maintainer, customer
  - topic: documentation-content
    text: What should it cover?
    options: [Installation and a quick start, Usage examples, API reference, Architecture]
    multiple: true
    why: It sets the size of the job.
    category: scope
    settledBy: install*, architecture
    unless: api
  - topic: documentation-place
    text: Where should it live?
    options: [Markdown in the repository, Comments in the code, A documentation site]
    recommended: Markdown in the repository
    why: Text near the code is likelier to stay true.
    settledBy: readme, docstring, jsdoc, wiki, markdown, openapi
    lasting: true
  - topic: documentation-depth
    text: How detailed should it be?
    options:
      - Brief, with examples
      - Complete
    recommended: Brief, with examples
    why: More text is more to keep current.
    settledBy: brief, short, detailed, comprehensive
