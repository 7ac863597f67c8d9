raisedBy: prime, fibonacci, factorial, greatest common, gcd, integral, derivative, calculus, square
  root, mathematical, math problem, area of a, permutation
hintedBy: calculat*, comput*, solve, sum
implies: [language]
decisions:
  - topic: maths-input
    text: How are the numbers provided?
    options: [As function arguments, Typed in by the user, From a file, Fixed in the code]
    why: It decides whether this is a function or a whole program.
    category: scope
    settledBy: stdin, user input, from a file, under number, below number, first number
    unless: function
  - topic: maths-range
    text: How large can the numbers get?
    options: [Small values, Up to millions, Arbitrarily large]
    why: Large values need a faster method and can overflow.
    category: architecture
    settledBy: under number, below number, up to number, first number
    settledByValue: [size, count]
  - topic: maths-method
    text: Do you want a particular method?
    options:
      - Iterative, kept simple
      - Recursive
      - The most efficient algorithm
      - A library such as NumPy
    recommended: Iterative, kept simple
    why: An exercise and production code want different things.
    category: architecture
    settledBy: recurs*, iterat*, sieve, numpy, sympy
  - topic: maths-output
    text: What should happen with the result?
    options: [Return it, Print it to the console, Save it to a file]
    why: It should suit whatever uses it next.
    settledBy: return*, print*, save*
  - topic: maths-invalid
    text: What should happen with invalid input?
    options: [Raise a clear error, Return a default value, Ask again]
    recommended: Raise a clear error
    why: Callers have to know what to expect.
    settledBy: invalid, negative, under number, first number
