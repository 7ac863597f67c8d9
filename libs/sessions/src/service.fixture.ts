import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { createEngine } from '@askfirst/engine';
import * as projects from '@askfirst/project';
import { openSqliteStore } from '@askfirst/store';
import { onCleanUp, scratchFolder } from '@askfirst/testing';
import { createSessions, newAsker } from './index';

export const HOUR = 3_600_000;

/** The service over a real SQLite file, the offline planner and real project folders. */
export async function openService(file = join(scratchFolder(), 'test.db')) {
  const store = await openSqliteStore(file);
  onCleanUp(() => store.close());
  const notified: string[] = [];
  const sessions = createSessions({
    store,
    engine: createEngine(),
    projects,
    retention: { idleMs: HOUR },
    notifier: { questionsWait: ({ sessionId }) => notified.push(sessionId) },
    howToAnswer: () => 'Answer in the inbox.',
  });
  const answer = (sessionId: string, value: any, more = {}) =>
    sessions.answerAsPerson({ sessionId, answers: [{ questionId: 'q1', answer: value, ...more }] });
  return { sessions, store, file, notified, answer };
}

export const liveAgent = (more = {}) => ({ asker: newAsker(), client: 'agent', ...more });

/** An agent whose process has ended. */
export function deadAgent() {
  const agent = liveAgent();
  const { pid } = spawnSync('true');
  return { ...agent, asker: { ...agent.asker, process: { ...agent.asker.process, pid } } };
}

export const question = (text: string, more = {}) => ({ questions: [{ text, ...more }] });
export const options = (...labels: string[]) => ({ options: labels.map((label) => ({ label })) });
