// Cards that stand for a coding client's own dialog. One is open only while its hook waits.
import {
  type Ask,
  AskfirstError,
  type Session,
  statusOf,
  type WaitingCall,
} from '@askfirst/protocol';
import { type LiveCalls, unendedCalls } from '../delivery/liveness';
import { changeIfPresent, timestamp, touched } from '../records';
import type { Dependencies, Machine } from '../types';

type Held = Pick<Session, 'sessionId' | 'dialog' | 'calls'>;

function lacksHook({ dialog }: Held, calls: WaitingCall[]): boolean {
  return dialog !== undefined && !dialog.outlivesTurn && !calls.some(({ isHook }) => isHook);
}

export function checkDialog({ dialog, permission, sessionId, mode, questions }: Ask): void {
  const isApproval = questions.length === 1 && questions[0]?.kind === 'confirm';
  const problem =
    (permission !== undefined) !== (dialog?.kind === 'permission')
      ? 'permission goes with a dialog of that kind, and only with it'
      : dialog && (sessionId || mode === 'assume' || (dialog.kind !== 'question' && !isApproval))
        ? 'A dialog is a new session that assumes nothing, and for a plan or a permission one confirm'
        : undefined;
  if (problem) throw new AskfirstError('invalid_input', problem);
}

export function isApprovalDialog({ dialog }: Session): boolean {
  return dialog !== undefined && dialog.kind !== 'question';
}

export function isGranted(session: Session): boolean {
  return isApprovalDialog(session) && session.answers[0]?.answer === 'yes';
}

export function withdrawnDialog(session: Session): Session {
  if (statusOf(session) !== 'pending') return session;
  return touched({ ...session, closed: { status: 'withdrawn', at: timestamp() } });
}

export function closedIfAbandoned(machine: Machine, session: Session): Session {
  const isAbandoned = !!session.dialog && lacksHook(session, unendedCalls(machine, session));
  return isAbandoned ? withdrawnDialog(session) : session;
}

/** A yes that can reach no client must not be recorded as given. */
export function checkHookWaits(machine: Machine, session: Session): void {
  if (closedIfAbandoned(machine, session) === session) return;
  throw new AskfirstError(
    'session_closed',
    'The agent no longer waits for this here. Answer in its own terminal',
  );
}

/** For open sessions that were just read: a killed hook leaves its card behind. Resolves to the rest. */
export async function withoutAbandoned<Open extends Held>(
  deps: Dependencies,
  sessions: Open[],
  liveCalls: LiveCalls,
): Promise<Open[]> {
  const abandoned = sessions.filter((one) => one.dialog && lacksHook(one, liveCalls(one)));
  await Promise.all(
    // A reader that cannot write still leaves them out.
    abandoned.map(({ sessionId }) =>
      changeIfPresent(deps, sessionId, withdrawnDialog).catch(() => undefined),
    ),
  );
  return sessions.filter((session) => !abandoned.includes(session));
}
