import { type Question, wordingKey } from '@askfirst/protocol';
import type { Candidate, Draft } from './candidates';
import { isEnglish } from './english';
import type { Knowledge } from './knowledge';
import { Passage, type Span } from './passage';
import { STACK_TOPICS, type StackTopic } from './technologies';
import { FUNCTION_WORDS, overlap, stem, stems, type Word } from './words';

/** Words that a question about a choice of technology may have without asking anything more. */
const FILLER = stems(`use prefer preference like want need require plan choose pick mind intend go
  project repository repo codebase code app application site website build built write written run
  install dependencies package work target current currently existing already specific particular
  kind type sort tool library system engine platform provider service solution method approach
  technology scheme mechanism handle manage implement set setup user people new main primary e g etc
  example store data best one`);

const STACK_TOPIC_KEYS = new Set(STACK_TOPICS.map(({ topic }) => wordingKey(topic)));

/** Above this share of common words, two questions ask the same thing. */
const SAME_WORDING = 0.75;
const SAME_WORDING_WITH_TOPIC = 0.4;

/** The question's words that are neither filler nor part of the given spans. */
function otherWords(question: Passage, spans: Span[]): (Word & { isAskedFor: boolean })[] {
  const covered = new Set(spans.flatMap(({ start, end }) => question.words.slice(start, end)));
  return question.words.flatMap((word, position) => {
    if (covered.has(word) || FUNCTION_WORDS.has(word.plain) || FILLER.has(stem(word.plain)))
      return [];
    // "Tables" in "which tables" and in "which database tables".
    const [previous] = question.before(position, 1);
    const isAskedFor =
      previous !== undefined && (covered.has(previous) || /^(?:which|what)$/.test(previous.plain));
    return [{ ...word, isAskedFor }];
  });
}

/** Whether a question asks only which technology to use, as opposed to something about it. */
function asksWhich(draft: Draft, stackTopic: StackTopic, taskStems: Set<string>): boolean {
  const question = new Passage(draft.text);
  const hasTopic = wordingKey(draft.topic ?? '') === wordingKey(stackTopic.topic);
  if (!isEnglish(question)) return hasTopic;
  if (question.affirms('who, when, why, how many, how much, how often, how long')) return false;

  const names = Object.values(stackTopic.values).join(',');
  // An option is a bare name, so it is given the lead that a name such as "Go" or "npm" needs.
  const offered = draft.options.filter((option) => new Passage(`using ${option}`).affirms(names));
  const offersThem = offered.length >= 2 && offered.length * 2 >= draft.options.length;
  // "Which language?" with English and French on offer is another question.
  if (stackTopic.topic === 'language' && draft.options.length > 0 && offered.length === 0)
    return false;
  const [asked, named] = [question.find(stackTopic.askedAs), question.find(names)];
  if (asked.length === 0 && named.length < 2 && !offersThem) return false;

  const valueStems = stems(Object.keys(stackTopic.values).join(' '));
  const others = otherWords(question, [...asked, ...named]).filter(
    ({ plain }) => !valueStems.has(stem(plain)),
  );
  const isChoice = offersThem || named.length >= 2 || question.affirms('which, what, where, how');
  if (others.some(({ isAskedFor }) => isAskedFor || !isChoice)) return false;
  // The task's own words add nothing, and one more is forgiven where the topic agrees too.
  return others.filter(({ plain }) => !taskStems.has(stem(plain))).length <= (hasTopic ? 1 : 0);
}

function gistOf({ text, topic }: Draft): { key: string; words: Set<string>; topic?: string } {
  return { key: wordingKey(text), words: stems(text), topic: topic && wordingKey(topic) };
}

/** Returns a test of whether a question asks what one of `others` does. */
export function repeatCheck(others: Draft[]): (draft: Draft) => boolean {
  const earlier = others.map(gistOf);
  return (draft) => {
    const { key, words, topic } = gistOf(draft);
    return earlier.some((other) => {
      const enough = topic && topic === other.topic ? SAME_WORDING_WITH_TOPIC : SAME_WORDING;
      return key === other.key || overlap(words, other.words) > enough;
    });
  };
}

interface Grounds {
  task: Passage;
  knowledge: Knowledge;
  candidates: Candidate[];
  asked: Question[];
}

/** Returns the "already settled" check for questions from any source. In doubt, it lets them by. */
export function settledCheck({
  task,
  knowledge,
  candidates,
  asked,
}: Grounds): (draft: Draft) => boolean {
  const settled = candidates.filter(({ isSettled }) => isSettled).map(({ draft }) => draft);
  const isRepeat = repeatCheck([...asked, ...settled.filter(({ topic }) => !isStackTopic(topic))]);
  const decided = STACK_TOPICS.filter(({ topic }) => knowledge.has(topic));
  let taskStems: Set<string> | undefined;

  return (draft) => {
    const { text, topic } = draft;
    if (knowledge.has(text) || isRepeat(draft)) return true;
    // A model files anything about tables under "database", so such a topic proves nothing alone.
    if (topic && knowledge.has(topic) && !isStackTopic(topic)) return true;
    if (settled.some((one) => one.text === text)) return true;
    const words = (taskStems ??= stems(task.text));
    return decided.some((stackTopic) => asksWhich(draft, stackTopic, words));
  };
}

export function isStackTopic(name = ''): boolean {
  return STACK_TOPIC_KEYS.has(wordingKey(name));
}
