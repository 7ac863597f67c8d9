import { AskfirstError, Decision, isBlank, validate } from '@askfirst/protocol';
import { locate } from '../repository';
import type { Review } from '../types';
import { decisionsFiles } from './location';
import { changeText, readText } from './storage';

// `./parse` and `./edit` bring in the YAML parser, so they load only once there is a file.

/**
 * The decisions in force, and a warning with the line of each entry that can't be used. Rejects if
 * the fault is not within one entry.
 */
export async function reviewDecisions(dir: string): Promise<Review> {
  const place = await locate(dir);
  const files = [];
  for (const file of place ? await decisionsFiles(place) : []) {
    const text = await readText(file);
    if (!text) continue;
    const { parseDecisions } = await import('./parse');
    files.push({ name: file.name, parsed: parseDecisions(text, file.name) });
  }
  if (files.length === 0) return { decisions: [], warnings: [] };
  return (await import('./in-force')).decisionsInForce(files);
}

/** Empty without a file. Rejects with an error that names the line unless every entry can be used. */
export async function readDecisions(dir: string): Promise<Decision[]> {
  const { decisions, warnings } = await reviewDecisions(dir);
  if (warnings[0]) throw new AskfirstError('invalid_input', warnings[0]);
  return decisions;
}

/** Replaces a decision with the same topic or question. Never touches a file that doesn't parse. */
export async function rememberDecision(dir: string, decision: Decision): Promise<void> {
  const { question, answer, date } = validate(Decision, decision, 'the decision');
  const [{ isDate }, { withDecision }] = await Promise.all([import('./entry'), import('./edit')]);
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
