import { decisionKey, topicKey } from '@askfirst/protocol';
import type { Decision } from '../types';

/** Two decisions that share one of these keys are about the same thing. */
export function identityKeys({ topic, question, detailsDigest = '' }: Decision): string[] {
  const wording = `question ${detailsDigest} ${decisionKey(question)}`;
  return topic ? [wording, `topic ${topicKey(topic)}`] : [wording];
}

/** A name is a topic, or a question's wording with any details. */
export function isAboutAny(names: string[]): (decision: Decision) => boolean {
  const [wordings, topics] = [new Set(names.map(decisionKey)), new Set(names.map(topicKey))];
  return ({ topic, question }) =>
    wordings.has(decisionKey(question)) || (!!topic && topics.has(topicKey(topic)));
}

export function isAbout(subject: Decision | string): (decision: Decision) => boolean {
  if (typeof subject === 'string') return isAboutAny([subject]);
  const keys = identityKeys(subject);
  return (decision) => identityKeys(decision).some((key) => keys.includes(key));
}
