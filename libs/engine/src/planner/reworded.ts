import { CATALOGUE, isListed, listed, pattern } from './catalogue';
import { NOWHERE, Passage } from './passage';
import type { Subject, SubjectQuestion } from './subject';
import { contentWords, stem, stems } from './words';

const ASKS_AMOUNT = /\bhow (?:many|much|long|large|big|old|often|far|soon|quickly|fast)\b/i;
const AMOUNT = /^(?:\d|(?:two|three|four|five|six|ten|twenty|dozen|hundred|thousand|million)s?$)/;
const REMARK_START = /[,;:.!?]\s|[\n()]|\s(?=(?:with|without|where|but|via|using|so|because)\s)/i;
/** Enough for any request that a person types. */
const MOST_CHARACTERS = 3000;

type Open = { subject: Subject; question: SubjectQuestion };

/** A word's stem, then its entries among the synonyms. */
function meaningsOf(word: string): string[] {
  const [root, start] = [stem(word), stem(word).replace(/.$/, '')];
  const has = (entry: string): boolean =>
    entry.includes(start) &&
    entry.split(' ').some((one) => one.startsWith(start) && stem(one) === root);
  const entries = CATALOGUE.synonyms.filter(has);
  return [root, ...entries, ...(AMOUNT.test(word) ? ['#amount'] : [])];
}

const meaningsIn = (text: string): Set<string> => new Set(contentWords(text).flatMap(meaningsOf));

/**
 * The questions that a task answers in its own words. Each clause after the first answers the one
 * that it fits best, by the words that few of the other questions have.
 */
export function findReworded(task: Passage, open: Open[]): Set<SubjectQuestion> {
  const [, ...clauses] = task.text.slice(0, MOST_CHARACTERS).split(REMARK_START);
  const remarks = clauses
    .map((text) => new Passage(text))
    .filter((one) => !one.affirms(listed('undecided')) && !pattern('colour', 'i').test(one.text));
  if (remarks.length === 0) return new Set();
  const wordings = open.map(({ subject, question }) => {
    const [asked, offered] = [meaningsIn(question.text), meaningsIn(question.options.join(' '))];
    if (ASKS_AMOUNT.test(question.text)) offered.add('#amount');
    const [raising = NOWHERE] = task.find(subject.raisedBy);
    const named = stems(task.quote(raising));
    return { subject, question, asked, named, all: new Set([...asked, ...offered]) };
  });

  const countSharers = (subject: Subject, meaning: string): number =>
    wordings.filter((one) => one.subject === subject && one.all.has(meaning)).length;

  return new Set(
    remarks.flatMap((remark) => {
      const words = contentWords(remark.text)
        .filter((word) => !isListed('remark-filler', word))
        .map(meaningsOf);
      const rules = remark.affirms(listed('ruling')) || remark.words.some(({ negated }) => negated);
      // "Users can search for recipes" asks for a feature, and seldom says how it works.
      const isWish = !rules && remark.affirms('can, able to, let, allow, feature, want to');
      const weights = wordings.map(({ subject, question, asked, named, all }) => {
        let [choice, echo, hits] = [0, 0, 0];
        for (const meanings of words) {
          const shared = meanings.filter((one) => all.has(one));
          if (shared.length === 0 || named.has(meanings[0] ?? '')) continue;
          // What the question itself says doesn't tell its options apart.
          const weight = 1 / Math.min(...shared.map((one) => countSharers(subject, one)));
          if (shared.some((one) => asked.has(one))) echo += weight;
          else choice += weight;
          hits++;
        }
        // One word is seldom the whole answer to a list or an open question.
        const isEnough = hits > 1 || rules || (!question.multiple && question.options.length > 0);
        const chooses = isEnough && choice >= (rules ? 0.3 : 0.5) && hits * 3 >= words.length;
        const isYesOrNo = question.options.some((option) => /^(?:yes|no)\b/i.test(option));
        const rulesOnIt = echo >= 1 && (isYesOrNo || (rules && words.length > hits));
        const answers = isWish ? choice + echo >= 2 || rulesOnIt : chooses || rulesOnIt;
        return answers ? (choice + echo) * (subject.role === 'platform' ? 0.6 : 1) : 0;
      });
      const best = Math.max(0, ...weights);
      return best > 0 ? (wordings[weights.indexOf(best)]?.question ?? []) : [];
    }),
  );
}
