raisedBy: quiz, trivia, exam, examination, online test, practice test, question bank, assessment,
  personality test, mock test, multiple choice, quiz game, trivia game
implies: [web-app, database]
anyTheme: true
scriptable: true
decisions:
  - topic: quiz-types
    text: Which types of question are needed?
    options: [Multiple choice, True or false, Fill in the blank, Written answers]
    multiple: true
    recommended: Multiple choice
    why: Written answers cannot be marked automatically.
    settledBy: multiple choice, true or false, mcq, open ended, short answer
  - topic: quiz-source
    text: Where do the questions come from?
    options:
      - An editor for teachers or admins
      - An imported file
      - Drawn at random from a question bank
    why: It decides whether an editor has to be built.
    settledBy: import*, question bank, api, json, csv, file, spreadsheet
  - topic: quiz-feedback
    text: When are the score and correct answers shown?
    options:
      - After each question, with an explanation
      - At the end
      - After a teacher's review
    recommended: At the end
    why: Instant answers teach, but make cheating easy.
    settledBy: instant*, at the end, explanation
  - topic: quiz-timing
    text: Is there a time limit?
    options: [No limit, A timer for each question, A timer for the whole attempt]
    why: A timer must survive a reload.
    settledBy: timer, timed, time limit
    settledByValue: [duration]
  - topic: quiz-results
    text: What happens to past results?
    options: [Personal score history, A leaderboard, Reports for the teacher]
    multiple: true
    why: Keeping results needs accounts.
    about: leaderboard, history
