// The requests that bring a chat's cards up to date with a session.
import { openQuestionIds, type Question, type Session, waitsForPerson } from '@askfirst/protocol';
import { RANK, type Step } from '../channel';
import { digestOf } from '../digest';
import { isFault } from '../fault';
import { buttonsFor } from './buttons';
import type { Chat } from './chat';
import { contentOf, textOf } from './content';
import { cardKeyOf, type Draft, isSameMessage, type StoredCard } from './records';
import { replyStep } from './replies';
import type { Card, MessageRef } from './service';
import { closedStatus, DELETED, isOpen, openStatus } from './status';

const FILE_NAME = 'question.txt';

/** A card with what it is to show. Its session is missing if that was deleted. */
interface Subject {
  card: StoredCard;
  draft: Draft;
  asked?: { session: Session; question: Question };
}

function statusOf({ card, draft, asked }: Subject): string {
  if (!asked) return DELETED;
  const { session, question } = asked;
  return isOpen(session, question.id)
    ? openStatus(session, question, card, draft)
    : closedStatus(session, question);
}

function awaitsAnswer({ asked }: Subject): boolean {
  return !!asked && isOpen(asked.session, asked.question.id);
}

/** Of all that can change on a card. A question's own text cannot. */
function revisionOf(subject: Subject): string {
  const { card, draft } = subject;
  const controls = awaitsAnswer(subject) && [card.mayAnswer, draft.ticked, draft.page];
  return digestOf(statusOf(subject), card.isTerse, controls);
}

/** Stores what the card is about to offer before it does, since a tap can come at once. */
async function draw(
  { service, records }: Chat,
  subject: Subject,
): Promise<{ drawn: Card; revision: string }> {
  const { asked, draft } = subject;
  const { key, isTerse } = subject.card;
  if (!asked) {
    const drawn = { key, heading: DELETED, summary: '', passages: [], status: '', buttons: [] };
    return { drawn, revision: revisionOf(subject) };
  }
  const content = await contentOf(asked.session, asked.question);
  const { heading, summary, versions } = content;
  const passages =
    versions.slice(isTerse ? -1 : 0).find((one) => textOf(one).length <= service.room) ?? [];
  const file = subject.card.file ?? (passages === versions[0] ? undefined : 'due');
  const mayAnswer = (file === undefined || file === 'sent') && !content.hidesPartOfApproval;
  if (file !== subject.card.file || mayAnswer !== subject.card.mayAnswer)
    await records.changeCard(subject.card, () => ({ file, mayAnswer }));

  const current = { ...subject, card: { ...subject.card, file, mayAnswer } };
  const buttons = awaitsAnswer(subject)
    ? buttonsFor(asked.session, content.question, { mayAnswer, draft }, service)
    : [];
  const status = await content.hide(statusOf(current));
  return {
    drawn: { key, heading, summary, passages, status, buttons },
    revision: revisionOf(current),
  };
}

/** Sends the card, or edits one of its messages. */
async function show(chat: Chat, subject: Subject, message?: MessageRef): Promise<void> {
  const { service, records } = chat;
  const { card } = subject;
  const { drawn, revision } = await draw(chat, subject);
  const changeMessage = (to: StoredCard['messages']): Promise<void> =>
    records.changeCard(card, ({ messages }) => ({
      messages: messages.flatMap((one) => (message && isSameMessage(one, message) ? to : [one])),
    }));
  try {
    if (!message)
      return await records.addMessage(card, await service.send(card.place, drawn), revision);
    await service.edit(message, drawn);
    await changeMessage([{ ...message, revision }]);
  } catch (error) {
    if (isFault(error, 'gone')) return changeMessage([]);
    if (isFault(error, 'refused')) await records.changeCard(card, () => ({ isTerse: true }));
    throw error;
  }
}

async function attachWhole(
  { service, records }: Chat,
  card: StoredCard,
  { session, question }: NonNullable<Subject['asked']>,
  under: MessageRef,
): Promise<void> {
  const { versions } = await contentOf(session, question);
  try {
    const sent = await service.attach(under, FILE_NAME, `${textOf(versions[0])}\n`);
    if (sent) await records.point(sent, card, 'answer');
    await records.changeCard(card, () => ({ file: 'sent' }));
  } catch (error) {
    if (isFault(error, 'refused')) await records.changeCard(card, () => ({ file: 'refused' }));
    throw error;
  }
}

function nextStep(chat: Chat, subject: Subject, sendAt: number): Step | undefined {
  const { card, draft, asked } = subject;
  const { key, place, messages } = card;
  const isAwaited = awaitsAnswer(subject);
  const [first] = messages;
  const sending = { key, lanes: chat.service.lanes(place, 'send'), rank: RANK.question };
  if (!first) {
    const isWanted = isAwaited && chat.service.places.includes(place);
    return isWanted ? { ...sending, dueAt: sendAt, run: () => show(chat, subject) } : undefined;
  }
  if (asked && isAwaited && card.file === 'due')
    return { ...sending, dueAt: 0, run: () => attachWhole(chat, card, asked, first) };
  const revision = revisionOf(subject);
  const stale = messages.find((message) => message.revision !== revision);
  if (!stale) return asked && replyStep(chat, card, asked.session);
  return {
    key,
    lanes: chat.service.lanes(place, 'edit'),
    rank: isAwaited || draft.handled ? RANK.response : RANK.tidying,
    dueAt: 0,
    run: () => show(chat, subject, stale),
  };
}

function cardsToSend(session: Session | undefined, places: string[]): StoredCard[] {
  if (!session || !waitsForPerson(session)) return [];
  const { sessionId } = session;
  return openQuestionIds(session).flatMap((questionId) =>
    places.map((place) => {
      const key = cardKeyOf(sessionId, questionId, place);
      return { key, sessionId, questionId, place, messages: [], isOpen: true };
    }),
  );
}

/** New cards go out from `sendAt` on. It also closes the records of those that are done with. */
export async function planCards(
  chat: Chat,
  sessionId: string,
  session: Session | undefined,
  sendAt: number,
): Promise<Step[]> {
  const wanted = cardsToSend(session, chat.service.places).map((card) => ({ card, draft: {} }));
  const stored = await chat.records.cardsOf(sessionId);
  const steps: Step[] = [];
  for (const one of new Map([...wanted, ...stored].map((it) => [it.card.key, it])).values()) {
    const { card } = one;
    const question = session?.questions.find(({ id }) => id === card.questionId);
    const subject = { ...one, asked: session && question && { session, question } };
    const step = nextStep(chat, subject, sendAt);
    if (step) steps.push(step);
    else if (!subject.asked) await chat.records.removeCard(card);
    else if (card.isOpen && !awaitsAnswer(subject))
      await chat.records.changeCard(card, () => ({ isOpen: false }));
  }
  return steps;
}
