// An agent's reply goes to the card from which the person wrote to it.
import type { Session } from '@askfirst/protocol';
import { credentialHider } from '@askfirst/sessions';
import { RANK, type Step } from '../channel';
import { digestOf } from '../digest';
import { showable } from './content';
import type { StoredCard } from './records';
import type { Chat } from './chat';
import { isOpen } from './status';

/** Within one message of either service, even if each takes two UTF-16 units. */
const REPLY_CHARACTERS = 1400;

const THREAD_ANSWERS =
  '\n\nA reply in this thread answers the question. To write to the agent again, use Ask back…';

/** The same for an event that comes again, so that its message is sent once. */
export function messageIdOf({ key }: StoredCard, eventId: string): string {
  return `${key}-${digestOf(eventId)}`;
}

function describeReply(text: string): string {
  const start = [...text.slice(0, 2 * REPLY_CHARACTERS)].slice(0, REPLY_CHARACTERS).join('');
  return `The agent replies:\n\n${start}${start === text ? '' : '…\n\nThe inbox has the rest.'}`;
}

export function replyStep(
  { service, records }: Chat,
  card: StoredCard,
  session: Session,
): Step | undefined {
  const { messages = [] } = session;
  const under = card.messages.at(-1);
  const reply = messages.find(
    ({ id, isReply }, index) =>
      isReply && messages[index - 1]?.id.startsWith(`${card.key}-`) && !card.replies?.includes(id),
  );
  if (!reply || !under) return undefined;
  return {
    key: card.key,
    lanes: service.lanes(card.place, 'send'),
    rank: RANK.response,
    dueAt: 0,
    async run() {
      const text = describeReply(showable(await credentialHider(session)(reply.text)));
      // There, a reply in the thread cannot be told from one to the card.
      const isAmbiguous = service.hasForms && isOpen(session, card.questionId);
      const sent = await service.remark({
        text: isAmbiguous ? text + THREAD_ANSWERS : text,
        under,
      });
      if (sent) await records.point(sent, card, 'message');
      await records.changeCard(card, ({ replies = [] }) => ({ replies: [...replies, reply.id] }));
    },
  };
}
