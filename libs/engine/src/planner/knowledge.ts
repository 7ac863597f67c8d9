import { DECISION_EVIDENCE, type Fact, wordingKey } from '@askfirst/protocol';
import { CATALOGUE, isListed } from './catalogue';
import { Passage } from './passage';
import { readStack, type StackReading } from './stack';
import { contentWords, stem, stems } from './words';

/** Of the decisions that only share a word with the task, which may be thousands. */
const MOST_RELATED = 100;

const isRemembered = ({ evidence }: Fact): boolean =>
  Object.values(DECISION_EVIDENCE).some((place) => evidence.startsWith(place));

/** A topic such as `bug-symptom:fix-login-bug` holds for that task alone. */
export const isForOneTask = (fact: Fact): boolean =>
  isRemembered(fact) && /^[a-z0-9-]+:\S*$/.test(fact.topic);

/** All that the facts, the task and the answers so far have decided, by topic. */
export class Knowledge {
  readonly stack: StackReading;
  readonly taskStems: Set<string>;
  /** Every known value, for conditions such as "only in a Python project". */
  readonly values: Passage;
  private readonly topics: Set<string>;

  constructor(
    private readonly task: Passage,
    answers: Passage,
    private readonly facts: Fact[],
  ) {
    this.taskStems = stems(task.text);
    this.stack = readStack(task, facts);
    const kept = facts.filter(({ topic }) => !this.isLeft(topic));
    const standing = [...kept, ...this.stack.stated, ...readStack(answers, []).stated];
    this.values = new Passage(standing.map(({ value }) => `in ${value.slice(0, 100)}`).join('\n'));
    this.topics = new Set(standing.map(({ topic }) => wordingKey(topic)));
  }

  /** `name` is a topic, or a question's text, under which a decision without a topic is filed. */
  has(name: string): boolean {
    return this.topics.size > 0 && this.topics.has(wordingKey(name));
  }

  /** The given facts that bear on the task. `raised` holds the topics and texts that it raised. */
  relevantFacts(raised: string[], isNewProgram: boolean): Fact[] {
    const keys = new Set(raised.map(wordingKey));
    const isShared = (word: string): boolean =>
      !isListed('any-task-words', word) && this.taskStems.has(stem(word));
    const related: Fact[] = [];
    const bearing = this.facts.filter((fact) => {
      if (keys.has(wordingKey(fact.topic)) || this.isLeft(fact.topic)) return true;
      const stack = CATALOGUE.technologies.find(({ topic }) => topic === fact.topic);
      if (stack) return isNewProgram || !stack.bearsOn || this.task.affirms(stack.bearsOn);
      if (!isRemembered(fact)) return true;
      if (!isForOneTask(fact) && contentWords(fact.topic).some(isShared)) related.push(fact);
      return false;
    });
    return [...bearing, ...related.slice(0, MOST_RELATED)];
  }

  private isLeft(topic: string): boolean {
    return this.stack.departures.some((question) => question.topic === topic);
  }
}
