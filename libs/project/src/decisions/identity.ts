import { decisionKey, type DecisionSubject, isReplacedBy, topicKey } from '@askfirst/protocol';
import type { Decision } from '../types';

/** A name is a topic, or a question's wording with any details. */
export function isAboutAny(names: string[]): (decision: Decision) => boolean {
  const [wordings, topics] = [new Set(names.map(decisionKey)), new Set(names.map(topicKey))];
  return ({ topic, question }) =>
    wordings.has(decisionKey(question)) || (!!topic && topics.has(topicKey(topic)));
}

/** The other way round: whether a name is this subject's. */
export function namesSubject({ topic, question }: DecisionSubject): (name: string) => boolean {
  const [wording, key] = [decisionKey(question), topic && topicKey(topic)];
  return (name) => decisionKey(name) === wording || (!!key && topicKey(name) === key);
}

export function isAbout(subject: Decision | string): (decision: Decision) => boolean {
  return typeof subject === 'string' ? isAboutAny([subject]) : isReplacedBy([subject]);
}
