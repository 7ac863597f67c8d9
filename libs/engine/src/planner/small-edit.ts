import { isListed, listed, pattern } from './catalogue';
import { Passage, type Span } from './passage';
import type { Request } from './request';
import type { Subject } from './subject';
import { contentWords } from './words';

const MOST_WORDS = 30;

/** Whether a task is one small edit, and says where and what. Length and detail are no sign of it. */
export function isSmallEdit(request: Request, lead?: Subject): boolean {
  const { task, intent, sentence, object, isInCode } = request;
  if (task.words.length > MOST_WORDS) return false;
  const prose = task.text.replace(pattern('pointer', 'g'), ' ');
  if (new Passage(prose).affirms(listed('open-ended'))) return false;

  const verb = task.at(sentence.start);
  const pointers = task.text.match(pattern('pointer', 'g'))?.length ?? 0;
  const details = contentWords(prose).filter((word) => !isListed('any-task-words', word)).length;
  const setsValue = pattern('new-value').test(task.text) || pattern('colour', 'i').test(task.text);
  if (isListed('setting-verbs', verb) && setsValue) return true;
  if (isListed('mechanical-verbs', verb) && pointers > 0 && isInCode) return true;
  const isDirected = isListed('directed-verbs', verb);
  if (isDirected && pointers > 1) return true;
  // "Change the wording" must say to what, while "fix the typo" need not.
  const lacksTarget = (isDirected || isListed('setting-verbs', verb)) && !task.affirms('to');
  if (lead?.small) return !lacksTarget && details + pointers >= 2;
  if (isDirected && pointers > 0) return false;
  if (intent === 'add' || intent === 'make') {
    const name = task.words.slice(object.start, object.end);
    const isPart = name.some(({ plain }) => isListed('small-parts', plain));
    const isLiteral = name.every(({ text }) => !prose.includes(text));
    return isLiteral ? pointers > 1 : isPart && pointers > 0 && details + pointers >= 3;
  }
  const isFault = task.affirms('fix') || (intent === 'fault' && task.affirms(listed('outcomes')));
  const saysOutcome = isListed('tweaking-verbs', verb) || task.affirms(listed('outcomes'));
  if (pointers > 0) return details + pointers >= 4 && (isFault || (saysOutcome && isInCode));
  const exists = ({ start }: Span): boolean =>
    task.before(start, 6).find((word) => /^(?:the|an?)$/.test(word)) === 'the';
  return task.findAffirmed(listed('page-parts')).some(exists) && saysOutcome && details >= 5;
}
