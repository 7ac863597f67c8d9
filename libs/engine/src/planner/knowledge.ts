import { type Fact, wordingKey } from '@askfirst/protocol';
import { Passage } from './passage';
import { type Departure, readStack } from './stack';
import { STACK_TOPICS } from './technologies';
import { overlap, stems } from './words';

export const isRemembered = ({ evidence }: Fact): boolean =>
  evidence.startsWith('.askfirst/decisions.yaml');

/** Naming one of these leaves no choice of the other: Django is Python. */
const DECIDES: Record<string, string> = { framework: 'language', 'test-runner': 'language' };

/** All that the facts, the task and the answers so far have decided, by topic. */
export class Knowledge {
  /** The technologies that the task itself names. */
  readonly stated: Fact[];
  readonly departures: Departure[];
  /** Every known value, for conditions such as "only in a Python project". */
  readonly values: Passage;
  private readonly topics = new Set<string>();
  private readonly implied = new Set<string>();

  constructor(
    private readonly task: Passage,
    answers: Passage,
    private readonly facts: Fact[],
  ) {
    const { stated, departures } = readStack(task, facts);
    const answered = readStack(answers, []).stated;
    const isLeft = ({ topic }: Fact): boolean =>
      departures.some(({ stackTopic }) => stackTopic.topic === topic);
    const standing = [...facts.filter((fact) => !isLeft(fact)), ...stated, ...answered];
    this.stated = stated;
    this.departures = departures;
    this.values = new Passage(standing.map(({ value }) => `in ${value.slice(0, 100)}`).join('\n'));
    for (const { topic } of standing) {
      this.topics.add(wordingKey(topic));
      if (Object.hasOwn(DECIDES, topic)) this.implied.add(DECIDES[topic] ?? '');
    }
  }

  /** `name` is a topic, or a question's text, under which a decision without a topic is filed. */
  has(name: string): boolean {
    return this.topics.size > 0 && this.topics.has(wordingKey(name));
  }

  /** Not stated, but not worth the planner's asking either. */
  implies(topic: string): boolean {
    return this.implied.has(topic);
  }

  /** The given facts that bear on the task. `raised` holds the topics and texts that it raised. */
  relevantFacts(raised: string[], isNewProgram: boolean): Fact[] {
    if (this.facts.length === 0) return [];
    const keys = new Set(raised.map(wordingKey));
    const taskStems = this.facts.some(isRemembered) ? stems(this.task.text) : new Set<string>();
    return this.facts.filter((fact) => {
      const stackTopic = STACK_TOPICS.find(({ topic }) => topic === fact.topic);
      if (keys.has(wordingKey(fact.topic))) return true;
      if (!stackTopic) return !isRemembered(fact) || overlap(stems(fact.topic), taskStems) > 0;
      const isLeft = this.departures.some((departure) => departure.stackTopic === stackTopic);
      return isNewProgram || isLeft || !stackTopic.bearsOn || this.task.affirms(stackTopic.bearsOn);
    });
  }
}
