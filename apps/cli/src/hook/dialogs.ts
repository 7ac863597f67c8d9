// A client's own dialogs as cards. Whatever is not a person's clear reply leaves the dialog as it is.
import type { ClientEvent } from '@askfirst/agents';
import {
  areBareSkips,
  Ask,
  type Delivered,
  type Dialog,
  type Outcome,
  validate,
} from '@askfirst/protocol';
import { acknowledge, type Chat, digestOf, pass } from './chat';
import { describePermission } from './permission-card';
import { answersAsText, interruptionText, refusalText, toGivenAnswer } from './wording';

type Event<Kind> = Extract<ClientEvent, { kind: Kind }>;
type Held = Event<'question' | 'plan' | 'permission'>;

/** Undefined if the hook must not wait now. */
async function hold(
  { agent, caller, signal }: Chat,
  event: Held,
  card: () => Ask | Promise<Ask>,
): Promise<Delivered<Outcome> | undefined> {
  const { kind, key, locksTerminal, isOfSubagent } = event;
  if (locksTerminal && !(await agent.look({}, caller, { signal })).away) return undefined;
  const dialog: Dialog = { kind, key: digestOf(key), locksTerminal, isOfSubagent };
  // What is over a limit cannot be shown whole, and so gets no card.
  const ask = validate(Ask, { ...(await card()), dialog }, 'the dialog');
  return agent.ask(ask, caller, { signal });
}

/** For a decline, or a message in place of an answer. The client can pass on words only as a refusal. */
async function passWords(chat: Chat, event: Held, outcome: Delivered<Outcome>): Promise<void> {
  if (outcome.status !== 'declined' && !outcome.messages) return;
  await pass(chat, event.refuse(interruptionText(outcome)), outcome.receipt, chat.mayDrop);
}

export async function holdQuestion(chat: Chat, event: Event<'question'>): Promise<void> {
  const outcome = await hold(chat, event, () => ({ questions: event.questions }));
  if (!outcome) return;
  if (outcome.status !== 'answered' || outcome.messages) return passWords(chat, event, outcome);
  // The terminal asks instead, so the agent must not hear of the skip later.
  if (areBareSkips(outcome.answers)) return acknowledge(chat, outcome.receipt);
  const given = outcome.answers.map((answer) => toGivenAnswer(outcome.sessionId, answer));
  const reply = event.answer?.(given) ?? event.refuse(answersAsText(outcome));
  await pass(chat, reply, outcome.receipt, chat.mayDrop);
}

export async function notePassingQuestion(
  { agent, caller }: Chat,
  { questions }: Event<'passing-question'>,
): Promise<void> {
  const dialog: Dialog = { kind: 'question', key: '', outlivesTurn: true };
  await agent.ask(validate(Ask, { questions, mode: 'later', dialog }, 'the dialog'), caller);
}

export async function holdApproval(chat: Chat, event: Event<'plan' | 'permission'>): Promise<void> {
  const outcome = await hold(chat, event, () =>
    event.kind === 'plan'
      ? { questions: [{ text: 'Approve this plan?', details: event.plan, kind: 'confirm' }] }
      : describePermission(event.request, event.cwd),
  );
  if (!outcome) return;
  const [given] = outcome.answers;
  if (given?.source !== 'person') return passWords(chat, event, outcome);
  if (given.answer === 'yes') return pass(chat, event.allow);
  const hasWords =
    given.note !== undefined || given.comments !== undefined || given.images !== undefined;
  if (given.answer === 'no' || hasWords)
    await pass(chat, event.refuse(refusalText(event.kind, outcome)), outcome.receipt);
}
