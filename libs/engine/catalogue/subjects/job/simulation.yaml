raisedBy: simulat*, monte carlo, physics engine, numerical, cellular automat*
implies: [language]
decisions:
  - topic: simulation-model
    text: Which rules or equations govern what is simulated?
    options: []
    why: The model decides what the results mean.
    category: scope
  - topic: simulation-parameters
    text: Which parameters should be adjustable?
    options: []
    why: They become the inputs of each run.
    settledBy: parameter
  - topic: simulation-fidelity
    text: How realistic must it be?
    options: [A simple illustration, Accurate enough for decisions or research]
    why: Accuracy costs computing time and validation.
    category: scope
    settledBy: realistic, educational
    unless: simple
  - topic: simulation-output
    text: How should the results be shown?
    options: [A live animation, Charts, Data files]
    multiple: true
    why: Animation needs a graphics library.
    settledBy: animat*, chart, csv, 3d, 2d
