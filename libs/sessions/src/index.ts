// The stdio server loads all that this imports as it starts. `./transfer` is an entry point of its own.
export { matchOption } from './answering/match-option';
export { choicesOf, readTypedAnswer } from './answering/typed-answer';
export { singleQuestion } from './asking/ask-request';
export { loosen, withWarnings } from './asking/loosening';
export type { Clients, LocalClients } from './clients';
export { type NewsFields, newsFields } from './delivery/news-fields';
export { answerPart, FIELDS_WITH_ANSWERS, SEPARABLE_FIELDS } from './delivery/part-names';
export { bytesInResult, IMAGE_MENTION_BYTES } from './delivery/room';
export { Turn } from './delivery/turn';
export type { AgentInProject } from './in-project';
export { withThread } from './reading/brief';
export { credentialHider, withoutCredentials } from './remembering/credentials';
export { ANSWER_FIELDS_REQUIRED, TASK_REQUIRED } from './required-fields';
export type { Arrival } from './transfer';
export type { Actor, ServerHooks } from './types';

/** The clients bring all the rules with them, which no greeting needs. */
export function loadClients(): Promise<typeof import('./published')> {
  return import('./published');
}
