raisedBy: game, platformer, rpg, roguelike, shooter, tetris, snake game, chess, tic tac toe, sudoku,
  wordle, pong, puzzle, minesweeper, solitaire, poker, blackjack, card game website, multiplayer
anyTheme: true
scriptable: true
decisions:
  - topic: game-genre
    text: What kind of game is it, and how does a player win or lose?
    options: [Puzzle, Action or platformer, Strategy, Card or board game, Role-playing]
    why: The core loop decides everything else.
    category: scope
    settledBy:
      platformer, rpg, roguelike, shooter, tetris, snake, chess, tic tac toe, sudoku, wordle,
      pong, puzzle, minesweeper, solitaire, poker, blackjack, card, racing, strategy, memory,
      guessing, tower defense, adventure, trivia
  - topic: game-players
    text: Who plays against whom?
    options:
      - Single player
      - Against the computer
      - Two players on one device
      - Online multiplayer
    recommended: Single player
    why: Online play needs a server and protection from cheating.
    category: architecture
    settledBy:
      multiplayer, single player, two player, number player, against, solo, singleplayer, co
      op, pvp, versus, vs, ai opponent
    unless: snake, tetris, sudoku, wordle, solitaire, minesweeper
  - topic: game-platform
    text: Where is it played?
    options: [In a web browser, On phones, On desktop computers, In a terminal]
    recommended: In a web browser
    why: The platform sets the engine and the controls.
    category: tech_stack
    settledBy: browser, web, website, online, mobile, ios, android, desktop, terminal, pygame, html*, steam
  - topic: game-difficulty
    text: How does the difficulty change?
    options:
      - It rises level by level
      - The player picks easy, medium or hard
      - It stays the same
    why: Levels have to be designed or generated.
    about: difficulty, level
  - topic: game-graphics
    text: What should the graphics look like?
    options: [Simple 2D shapes, Pixel art, 3D, Text only]
    recommended: Simple 2D shapes
    why: Art often takes longer than code.
    settledBy: 2d, 3d, pixel, text based, ascii, sprite, retro, vector, isometric
  - topic: game-scores
    text: What is saved between sessions?
    options: [High scores, Progress, An online leaderboard]
    multiple: true
    recommended: High scores
    why: A leaderboard needs a server.
    settledBy: high score, save
    about: leaderboard
  - topic: game-matchmaking
    text: How do players find an opponent?
    options: [By sharing a room link, Random matching, Matching by skill]
    recommended: By sharing a room link
    why: Matching needs enough players online.
    about: search*
    after: game-players
    when: online
