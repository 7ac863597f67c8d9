export { ANSWER_FIELDS_REQUIRED } from './answering';
export { loosenAskRequest, loosenFields, singleQuestion } from './ask-request';
export { TASK_REQUIRED } from './generating';
export { newAsker } from './liveness';
export { matchOption } from './match-option';
export { createSessions, type Sessions } from './service';
export { choicesOf, readTypedAnswer } from './typed-answer';
export type { Caller, Notifier, Oversight } from './types';
export type { WaitOptions } from './waiting';
