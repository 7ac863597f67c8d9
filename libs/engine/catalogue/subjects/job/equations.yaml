raisedBy: equation, matrix multiplication, matrices, linear algebra, eigenvalue
implies: [language]
decisions:
  - topic: equations-problem
    text: What are the equations or matrices, and how many variables are there?
    options: []
    why: Their size and form decide the method.
    category: scope
  - topic: equations-input
    text: How are the coefficients provided?
    options: [As function arguments, Typed in by the user, From a file]
    why: It decides whether this is a function or a whole program.
    category: scope
    settledBy: stdin, from a file
    unless: function
  - topic: equations-method
    text: Do you need exact or numerical answers?
    options:
      - Numerical, with a library such as NumPy
      - Exact and symbolic
      - Worked by hand-written code, as an exercise
    recommended: Numerical, with a library such as NumPy
    why: Numerical answers are fast but carry rounding error.
    category: architecture
    settledBy: numpy, sympy, symbolic*, numerical*
  - topic: equations-unsolvable
    text: What should happen if there is no single solution?
    options: [Report that clearly, Return the closest fit]
    recommended: Report that clearly
    why: A silent approximation looks like an answer.
