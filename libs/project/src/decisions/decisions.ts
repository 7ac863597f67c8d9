import { AnswerText, AskfirstError, isBlank, Label, Text, validate } from '@askfirst/protocol';
import * as Type from 'typebox/type';
import { locate } from '../repository';
import type { Decision } from '../types';
import { identityKeys } from './identity';
import { decisionsFiles } from './location';
import { changeText, readText } from './storage';

// `./parse` and `./edit` bring in the YAML parser, so they load only once there is a file.

/** Empty without a file. Rejects with an error that names the line if the file doesn't parse. */
export async function readDecisions(dir: string): Promise<Decision[]> {
  const place = await locate(dir);
  let decisions: Decision[] = [];
  for (const file of place ? await decisionsFiles(place) : []) {
    const text = await readText(file);
    if (!text) continue;
    const { decisionsInForce, parseDecisions } = await import('./parse');
    const decided = new Set(decisions.flatMap(identityKeys));
    const added = decisionsInForce(parseDecisions(text, file.name).entries, file.name).filter(
      (decision) => !identityKeys(decision).some((key) => decided.has(key)),
    );
    decisions = [...decisions, ...added];
  }
  return decisions;
}

const DecisionSchema = Type.Object({
  topic: Type.Optional(Label()),
  question: Text(),
  answer: Type.Union([AnswerText, Type.Array(AnswerText)]),
  detailsDigest: Type.Optional(Label()),
  ownWords: Type.Optional(Type.Boolean()),
  note: Type.Optional(AnswerText),
  date: Type.Optional(Label()),
});

/** Replaces a decision with the same topic or question. Never touches a file that doesn't parse. */
export async function rememberDecision(dir: string, decision: Decision): Promise<void> {
  const { question, answer, date } = validate(DecisionSchema, decision, 'the decision');
  const [{ isDate }, { withDecision }] = await Promise.all([import('./parse'), import('./edit')]);
  const invalid = (message: string): AskfirstError => new AskfirstError('invalid_input', message);
  if (isBlank(question)) throw invalid('question is required');
  if (typeof answer === 'string' && isBlank(answer)) throw invalid('answer is required');
  if (date !== undefined && !isDate(date)) throw invalid('date must be a day as YYYY-MM-DD');
  const place = await locate(dir);
  if (!place) throw invalid('Decisions are kept in a project, and this folder is not one');

  const [file] = await decisionsFiles(place);
  await changeText(file, (text) => withDecision(text, file.name, decision));
}

/** That decision, or all with that topic or question. Resolves to whether there was one. */
export async function forgetDecision(dir: string, which: Decision | string): Promise<boolean> {
  const place = await locate(dir);
  let forgotten = false;
  for (const file of place ? await decisionsFiles(place) : []) {
    if (!(await readText(file))) continue;
    const { withoutDecision } = await import('./edit');
    await changeText(file, (text = '') => {
      const next = withoutDecision(text, file.name, which);
      forgotten ||= next !== undefined;
      return next;
    });
  }
  return forgotten;
}
