import { type Meanings, meaningsIn, NAME, NUMBER, rootsIn } from './meanings';
import type { Passage } from './passage';
import { readRemarks, type Remark } from './remarks';
import type { Decision, Subject } from './subject';

interface Open {
  subject: Subject;
  decision: Decision;
}

/** A decision's wording, as meanings. */
interface Wording extends Open {
  asked: Set<string>;
  offered: Set<string>;
}

const ASKS_AMOUNT = /\bhow (?:many|much|long|large|big|old|often|far|soon|quickly|fast)\b/i;
const ASKS_NAME = /\b(?:provider|platform|broker|method|come from|where is the data)\b/i;
const ASKS_WHO = /\b(?:who|whom|roles?)\b/i;
/** Nearly every remark has someone in it, and that alone answers only a question about who. */
const PEOPLE = 'user staff anyone me';
let peopleMeanings: Set<string> | undefined;
/** A word of the catalogue's own counts for more than a synonym. */
const OWN_WORD = 1.2;
const FAINT = 0.3;

function readWording(open: Open): Wording {
  const { text, options } = open.decision;
  const [asked, offered] = [text, options.join('. ')].map((wording) =>
    meaningsIn(wording.replace(/\{\w+\}/g, '')),
  ) as [Set<string>, Set<string>];
  asked.delete(NUMBER);
  if (ASKS_AMOUNT.test(text)) offered.add(NUMBER);

  if (ASKS_NAME.test(text)) offered.add(NAME);
  return { ...open, asked, offered };
}

const has = ({ asked, offered }: Wording, meaning: string): boolean =>
  asked.has(meaning) || offered.has(meaning);

/** Returns how much a word points to one decision and not to the others of its subject. */
function scaleFor(task: Passage, wording: Wording, all: Wording[]): (word: Meanings) => number {
  const siblings = all.filter(({ subject }) => subject === wording.subject);
  const raising = task.find(wording.subject.raisedBy).slice(0, 3);
  const named = rootsIn(raising.map((span) => task.quote(span)).join(' '));
  const people = ASKS_WHO.test(wording.decision.text)
    ? undefined
    : (peopleMeanings ??= meaningsIn(PEOPLE));
  return (word) => {
    const [root = ''] = word;
    const sharers = word
      .filter((meaning) => has(wording, meaning))
      .map((meaning) => siblings.filter((sibling) => has(sibling, meaning)).length);
    const weight = (has(wording, root) ? OWN_WORD : 1) / Math.min(...sharers);
    const isCommon = named.has(root) || word.some((meaning) => people?.has(meaning));
    return isCommon ? weight * FAINT : weight;
  };
}

/** How strongly a remark answers a decision; 0 if it doesn't. */
function weigh(remark: Remark, wording: Wording, scale: (word: Meanings) => number): number {
  const { decision, asked, offered } = wording;
  const total = (words: Meanings[]): number => words.reduce((sum, word) => sum + scale(word), 0);
  // What the question itself says doesn't tell its options apart.
  const chosen = remark.words.filter(
    (word) => !asked.has(word[0] ?? '') && word.some((one) => offered.has(one) && !asked.has(one)),
  );
  const echoed = remark.words.filter(
    (word) => !chosen.includes(word) && word.some((one) => asked.has(one)),
  );
  const [choice, echo] = [total(chosen), total(echoed)];
  const coverage = (chosen.length + echoed.length) / remark.words.length;
  const saysMore = remark.words.length > echoed.length;
  const isYesOrNo = decision.options.some((option) => /^(?:yes|no)\b/i.test(option));
  const isList = decision.multiple || decision.options.length === 0;

  const isBacked = chosen.length + echoed.length > 1 || remark.isRuling || remark.isList;
  const choosesOne =
    choice + echo / 2 >= 0.5 && chosen.length > 0 && (coverage >= 1 / 3 || choice + echo >= 1.5);
  const choosesFully = choosesOne && isBacked;
  const rulesOnIt =
    (echo >= 0.5 && remark.denies) ||
    (echo >= 1 && saysMore && (remark.isRuling || isYesOrNo)) ||
    // It goes through the question's own words, and adds to them.
    (echo >= 2 && saysMore);
  // "My cousins can edit it" says who, whoever they are.
  const [first = []] = remark.words;
  const namesWho =
    /^Who\b/.test(decision.text) &&
    echo >= 0.5 &&
    coverage >= 0.5 &&
    !echoed.includes(first) &&
    first[0] !== 'user';
  const isMereWish = remark.isWish && !remark.isRuling && !remark.denies;
  const answers = isMereWish
    ? choice >= 2 || (isYesOrNo && echo >= 1) || (choice >= 1 && echo >= 1 && !isList)
    : rulesOnIt || (isList ? choosesFully : choosesOne);
  // What it runs on is seldom what a remark is about.
  const standing = wording.subject.role === 'platform' ? 0.6 : 1;
  return answers || namesWho ? (choice + echo + coverage) * standing : 0;
}

/**
 * The decisions that a task answers in its own words, and not in the catalogue's. Each remark answers
 * the one decision that it fits best, by the words that few other decisions share.
 */
export function findAnswered(task: Passage, decisions: Open[]): Set<Decision> {
  const remarks = readRemarks(task);
  if (remarks.length === 0) return new Set();
  const wordings = decisions.map(readWording);
  const scaled = wordings.map((wording) => ({ wording, scale: scaleFor(task, wording, wordings) }));
  return new Set(
    remarks.flatMap((remark) => {
      const weights = scaled.map(({ wording, scale }) => weigh(remark, wording, scale));
      const best = Math.max(0, ...weights);
      return best > 0 ? (wordings[weights.indexOf(best)]?.decision ?? []) : [];
    }),
  );
}
