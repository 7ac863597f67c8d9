raisedBy: recommend a, recommend an, recommend the, recommend me, recommend some, which is better,
  should i use, should we use, help me choose, choose a, choose between, pick a, find the best, find
  a good, what is the best, best tool, suggest a, find a tool, find me, evaluate
decisions:
  - topic: tool-choice-use
    text: What will you mainly use it for?
    options: []
    why: The best choice depends on the job.
    category: scope
    settledBy: so that
  - topic: tool-choice-budget
    text: What is your budget?
    options: [Free or open source only, A modest subscription, Whatever it takes]
    why: Price rules out many candidates at once.
    category: scope
    settledBy: free, open source, budget
  - topic: tool-choice-platform
    text: Which platform or existing tools must it work with?
    options: [Windows, macOS, Linux, The web or a phone]
    multiple: true
    why: A poor fit outweighs any feature.
    category: tech_stack
    settledBy: windows, mac, macos, linux
  - topic: tool-choice-features
    text: Which features matter most?
    options: [Ease of use, Performance, Integrations, Community and support]
    multiple: true
    why: They become the criteria for comparing.
    category: scope
  - topic: tool-choice-experience
    text: How experienced are the people who will use it?
    options: [Beginner, Intermediate, Advanced]
    why: Powerful tools take longer to learn.
    category: scope
    settledBy: beginner, expert, advanced
