import { wordingKey } from '@askfirst/protocol';
import { CATALOGUE, listed, type StackTopic } from './catalogue';
import type { Knowledge } from './knowledge';
import { holds, Passage } from './passage';
import type { Draft } from './types';
import { isEnglish, isFunctionWord, overlap, stem, stems } from './words';

/** Above this share of common words, two questions ask the same thing. */
const SAME_WORDING = 0.75;
const SAME_WORDING_WITH_TOPIC = 0.4;

export const isStackTopic = (name = ''): boolean =>
  CATALOGUE.technologies.some(({ topic }) => wordingKey(topic) === wordingKey(name));

/** Whether a question asks only which technology to use, as opposed to something about it. */
function asksWhich(draft: Draft, stackTopic: StackTopic, taskStems: Set<string>): boolean {
  const question = new Passage(draft.text);
  const hasTopic = wordingKey(draft.topic ?? '') === wordingKey(stackTopic.topic);
  if (!isEnglish(question.words)) return hasTopic;
  if (question.affirms('who, when, why, how many, how much, how often, how long')) return false;

  const names = Object.values(stackTopic.values).join(',');
  // An option is a bare name, so it is given the lead that a name such as "Go" or "npm" needs.
  const offered = draft.options.filter((option) => new Passage(`using ${option}`).affirms(names));
  const offersThem = offered.length >= 2 && offered.length * 2 >= draft.options.length;
  // "Which language?" with English and French on offer is another question.
  if (stackTopic.topic === 'language' && draft.options[0] && !offered[0]) return false;
  const [asked, named] = [question.find(stackTopic.askedAs), question.find(names)];
  if (asked.length === 0 && named.length < 2 && !offersThem) return false;

  const filler = stems(`${listed('choice-filler')} ${Object.keys(stackTopic.values).join(' ')}`);
  const isCovered = (at: number): boolean => [...asked, ...named].some((span) => holds(span, at));
  const others = [...question.words.entries()].filter(
    ([at, { plain }]) => !isCovered(at) && !isFunctionWord(plain) && !filler.has(stem(plain)),
  );
  const isChoice = offersThem || named.length >= 2 || question.affirms('which, what, where, how');
  // "Tables" in "which tables" and in "which database tables".
  const isAskedFor = (at: number): boolean =>
    question.words[at]?.after === 'space' &&
    (isCovered(at - 1) || /^(?:which|what)$/.test(question.at(at - 1)));
  if (others.some(([at]) => isAskedFor(at) || !isChoice)) return false;
  // Any other word makes it another question, except the task's own, and one if the topic matches.
  return others.filter(([, { plain }]) => !taskStems.has(stem(plain))).length <= Number(hasTopic);
}

/** Whether a question asks what one of `others` does. */
export function repeats({ text, topic }: Draft, others: Draft[]): boolean {
  const [key, words] = [wordingKey(text), stems(text)];
  return others.some((other) => {
    const sharesTopic = topic && wordingKey(topic) === wordingKey(other.topic ?? '');
    const enough = sharesTopic ? SAME_WORDING_WITH_TOPIC : SAME_WORDING;
    return key === wordingKey(other.text) || overlap(words, stems(other.text)) > enough;
  });
}

/** Whether a question from any source is answered already. In doubt, it is not. */
export function isDecided(draft: Draft, knowledge: Knowledge, settled: Draft[]): boolean {
  const { text, topic } = draft;
  // A model files anything about tables under "database", so such a topic proves nothing alone.
  const others = settled.filter((one) => one.text === text || !isStackTopic(one.topic));
  if (topic && knowledge.has(topic) && !isStackTopic(topic)) return true;
  if (knowledge.has(text) || repeats(draft, others)) return true;
  const decided = CATALOGUE.technologies.filter((one) => knowledge.has(one.topic));
  return decided.some((one) => asksWhich(draft, one, knowledge.taskStems));
}
