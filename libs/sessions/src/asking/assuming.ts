import { type Answer, openQuestionIds, recommendedOptions, type Session } from '@askfirst/protocol';
import { changeSession, timestamp, touched } from '../records';
import type { Dependencies } from '../types';

/** The recommendations of the questions that have no answer yet. Approval is never assumed. */
export function assumptions({
  questions,
  answers,
}: Pick<Session, 'questions' | 'answers'>): Answer[] {
  const answered = new Set(answers.map(({ questionId }) => questionId));
  return questions.flatMap((question): Answer | [] => {
    const { id, text, kind, recommended } = question;
    if (answered.has(id) || kind === 'confirm' || recommended === undefined) return [];
    const named = recommendedOptions(question);
    const list = named.length > 0 ? named : [recommended];
    const answer = kind === 'multi' ? list : recommended;
    return { questionId: id, question: text, answer, source: 'assumed', answeredAt: timestamp() };
  });
}

export async function assume(deps: Dependencies, sessionId: string): Promise<void> {
  await changeSession(deps, sessionId, (session) => {
    const open = openQuestionIds(session);
    const assumed = assumptions(session).filter(({ questionId }) => open.includes(questionId));
    if (assumed.length === 0) return session;
    return touched({ ...session, answers: [...session.answers, ...assumed] });
  });
}
