import type { Tool } from '../tool';
import { answerQuestion } from './answer-question';
import { askClarification } from './ask-clarification';
import { askQuestions } from './ask-questions';
import { askUser } from './ask-user';
import { generateQuestions } from './generate-questions';
import { getContext } from './get-context';
import { listSessions } from './list-sessions';
import { waitForAnswers } from './wait-for-answers';
import { withdrawQuestions } from './withdraw-questions';

export const TOOLS: Tool[] = [
  generateQuestions,
  answerQuestion,
  getContext,
  listSessions,
  askClarification,
  askUser,
  askQuestions,
  waitForAnswers,
  withdrawQuestions,
];
