import { decisionKey, topicKey } from '@askfirst/protocol';
import type { Decision } from '../types';

/** Two decisions that share one of these keys are about the same thing. */
export function identityKeys({ topic, question, detailsDigest = '' }: Decision): string[] {
  const wording = `question ${detailsDigest} ${decisionKey(question)}`;
  return topic ? [wording, `topic ${topicKey(topic)}`] : [wording];
}

/** A name is a topic, or a question's wording with any details. */
export function isAbout(subject: Decision | string): (decision: Decision) => boolean {
  if (typeof subject !== 'string') {
    const keys = identityKeys(subject);
    return (decision) => identityKeys(decision).some((key) => keys.includes(key));
  }
  return ({ topic, question }) =>
    decisionKey(question) === decisionKey(subject) ||
    (!!topic && topicKey(topic) === topicKey(subject));
}
