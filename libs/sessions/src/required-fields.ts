// The API words a missing field as the rules word a blank one.
export const TASK_REQUIRED = 'taskDescription is required';
export const ANSWER_FIELDS_REQUIRED = 'sessionId, questionId, and answer are required';
