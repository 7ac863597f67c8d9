import { type Api, connectStdio, createSandbox, startApi, until } from '@askfirst/testing';

export const DEPLOY = { text: 'Deploy?', kind: 'confirm' };
export const PORT = { text: 'Which port?', options: ['80', '8080'], recommended: '80' };

export const later = (...questions: object[]) => ({ mode: 'later', questions });
export const assuming = (...questions: object[]) => ({ mode: 'assume', questions });

/** A person who works through the API's inbox. */
export function personAt(api: Api) {
  const inbox = async () => (await api.person('/inbox/sessions')).body.sessions;
  const answer = (sessionId: string, answer: string, more = {}) =>
    api.person('/inbox/answers', { sessionId, answers: [{ questionId: 'q1', answer, ...more }] });
  return {
    inbox,
    answer,
    change: (sessionId: string, text: string) => answer(sessionId, text, { replace: true }),
    decline: (sessionId: string, reason?: string) =>
      api.person('/inbox/decline', { sessionId, reason }),
    tell: (sessionId: string, text: string) => api.person('/inbox/messages', { sessionId, text }),
    read: async (sessionId: string) => (await api.person(`/inbox/sessions/${sessionId}`)).body,
    /** The id of the session with this title, once a call waits on it. */
    untilAwaited: (title: string): Promise<string> =>
      until(
        async () =>
          (await inbox()).find((one: any) => one.title === title && one.waiting)?.sessionId,
        `a call to wait on "${title}"`,
      ),
  };
}

/** A stdio server and an API on one store. */
export async function startChat(options: Parameters<typeof connectStdio>[1] = {}, env = {}) {
  const sandbox = createSandbox(env);
  const [agent, api] = await Promise.all([connectStdio(sandbox, options), startApi(sandbox)]);
  return { sandbox, agent, api, person: personAt(api) };
}
