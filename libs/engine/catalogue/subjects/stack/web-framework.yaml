weight: 0.52
decisions:
  - topic: framework
    text: Which Python web framework should it use?
    options: [Django, FastAPI, Flask]
    recommended: Django
    why: Changing the framework later means rewriting most of the code.
    category: tech_stack
    when: python
  - topic: framework
    text: Which web framework should it be built with?
    options: [Next.js, React, Vue, Plain HTML and CSS]
    recommended: Next.js
    why: Changing the framework later means rewriting most of the code.
    category: tech_stack
    unless: python, Go, rust, java, c#, ruby, php, kotlin, elixir
  - topic: framework
    text: Which web framework should it use, if any?
    options: []
    why: Changing the framework later means rewriting most of the code.
    category: tech_stack
    when: Go, rust, java, c#, ruby, php, kotlin, elixir
