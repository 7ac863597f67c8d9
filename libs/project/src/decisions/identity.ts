import { wordingKey } from '@askfirst/protocol';
import type { Decision } from '../types';

/** Two decisions that share one of these keys are about the same thing. */
export function identityKeys({ topic, question }: Pick<Decision, 'topic' | 'question'>): string[] {
  const keyOf = (text: string): string => wordingKey(text) || text;
  return [`question ${keyOf(question)}`, ...(topic ? [`topic ${keyOf(topic)}`] : [])];
}

export function isAbout(subject: Pick<Decision, 'topic' | 'question'>): (it: Decision) => boolean {
  const keys = identityKeys(subject);
  return (decision) => identityKeys(decision).some((key) => keys.includes(key));
}
