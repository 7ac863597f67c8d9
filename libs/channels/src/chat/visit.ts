// What one person's tap, reply or form does to the question of one card.
import {
  type AnswerValue,
  AskfirstError,
  type Image,
  imageTypeOf,
  inMegabytes,
  isBlank,
  LIMITS,
  type PersonClient,
  type Question,
  type Session,
} from '@askfirst/protocol';
import { readTypedAnswer } from '@askfirst/sessions';
import { ChannelFault } from '../fault';
import type { Action } from './actions';
import type { Draft, StoredCard } from './records';
import { messageIdOf } from './replies';
import type { Attachment, Purpose } from './service';
import type { Chat } from './chat';
import { ANSWER_IN_INBOX, closedStatus, isOpen } from './status';

export interface Words {
  text: string;
  attachments: Attachment[];
}

export interface FilledForm extends Words {
  /** Positions among the question's options, or for a confirm in "yes", "no". */
  chosen: number[];
  note: string;
}

interface Parts {
  chat: Chat;
  person: PersonClient;
  userId: string;
  eventId: string;
  session: Session;
  question: Question;
  card: StoredCard;
  draft: Draft;
}

export function refusal(message: string): AskfirstError {
  return new AskfirstError('invalid_input', message);
}

function joined(...texts: (string | undefined)[]): string | undefined {
  return texts.filter((text) => text && !isBlank(text)).join('\n') || undefined;
}

/** A method resolves to what the person should be told, if anything. It changes `draft`. */
export class Visit {
  draft: Draft;

  constructor(readonly parts: Parts) {
    this.draft = parts.draft;
  }

  checkOpen(): void {
    const { session, question } = this.parts;
    if (isOpen(session, question.id)) return;
    const message = `This question is closed. ${closedStatus(session, question)}`;
    throw new AskfirstError('session_closed', message);
  }

  async tap({ verb, index = 0 }: Action): Promise<string | undefined> {
    this.checkOpen();
    const { ticked = [], note, attachments } = this.draft;
    const others = ticked.filter((one) => one !== index);
    switch (verb) {
      case 'tick':
      case 'untick':
        this.draft = { ...this.draft, ticked: verb === 'tick' ? [...others, index] : others };
        return undefined;
      case 'page':
        this.draft = { ...this.draft, page: index };
        return undefined;
      case 'choose':
        return this.give(this.optionsAt([index]).join());
      case 'send':
        if (ticked.length === 0) throw refusal('Tick an option first, or reply in your own words.');
        return this.give(this.optionsAt(ticked));
      case 'yes':
      case 'no':
        return this.give(verb);
      case 'skip':
      case 'delegate':
        return this.give(null, { delegated: verb === 'delegate' });
      case 'decline':
        if (attachments) throw refusal('A decline cannot carry your images. Skip sends them.');
        await this.parts.person.decline({ sessionId: this.parts.session.sessionId, reason: note });
        this.clearDraft();
        return undefined;
      default:
        return undefined;
    }
  }

  async write(purpose: Purpose, words: Words): Promise<string | undefined> {
    const { session, question, card, eventId } = this.parts;
    const { text, attachments } = words;
    const wasOpen = isOpen(session, question.id) || this.draft.answering === eventId;
    if (purpose === 'message') return this.tell(words);
    if (!wasOpen) return `${closedStatus(session, question)}\n${await this.tell(words)}`;
    const { ticked = [] } = this.draft;
    const answer = question.kind === 'confirm' ? readTypedAnswer(question, text) : text;
    // "Yes, but only on staging" is no yes.
    const decides =
      question.kind === 'confirm'
        ? answer === 'yes' || answer === 'no'
        : question.kind === 'text' || !isBlank(text);
    if (purpose === 'note' || !decides || !card.mayAnswer) return this.keep(words);
    const whole = question.kind === 'multi' ? [...this.optionsAt(ticked), text] : answer;
    return this.give(whole, { attachments });
  }

  async submit({ chosen, text, note, attachments }: FilledForm): Promise<undefined> {
    const { kind } = this.parts.question;
    const parts = [...this.optionsAt(chosen), ...(isBlank(text) ? [] : [text])];
    if (kind !== 'multi' && parts.length > 1)
      throw refusal(
        'Choose an option or write your own words, not both. A remark goes in the note.',
      );
    return this.give(kind === 'multi' ? parts : (parts[0] ?? ''), { note, attachments });
  }

  private optionsAt(positions: number[]): string[] {
    const { kind, options } = this.parts.question;
    const all = kind === 'confirm' ? ['yes', 'no'] : options;
    return all.filter((_option, position) => positions.includes(position));
  }

  private withAttachments(added: Attachment[]): Attachment[] {
    const all = [...(this.draft.attachments ?? []), ...added];
    if (all.length > LIMITS.imagesPerAnswer)
      throw refusal(`An answer takes at most ${LIMITS.imagesPerAnswer} images.`);
    return all;
  }

  private async keep({ text, attachments }: Words): Promise<string> {
    // Tried now, so that a bad file is refused while the person can still send another.
    await this.download(attachments);
    const all = this.withAttachments(attachments);
    const note = joined(this.draft.note, text);
    this.draft = { ...this.draft, note, attachments: all.length > 0 ? all : undefined };
    const next = this.parts.card.mayAnswer ? 'It goes with your answer.' : ANSWER_IN_INBOX;
    return `Kept as a note. The question is still open. ${next}`;
  }

  private async tell({ text, attachments }: Words): Promise<string> {
    const { person, session, card, eventId } = this.parts;
    if (attachments.length > 0)
      throw refusal('A message to the agent cannot carry images. Send the text alone.');
    await person.tell({ sessionId: session.sessionId, text, id: messageIdOf(card, eventId) });
    return 'Sent to the agent as a message.';
  }

  private async give(
    answer: AnswerValue,
    more: { delegated?: boolean; note?: string; attachments?: Attachment[] } = {},
  ): Promise<undefined> {
    const { chat, person, userId, eventId, session, question, card } = this.parts;
    const isRefusal =
      answer === null ? !more.delegated : question.kind === 'confirm' && answer === 'no';
    if (!card.mayAnswer && !isRefusal) throw refusal(ANSWER_IN_INBOX);
    const images = await this.download(this.withAttachments(more.attachments ?? []));
    const note = joined(this.draft.note, more.note);
    await chat.records.saveDraft(card, userId, { ...this.draft, answering: eventId });
    await person.answer({
      sessionId: session.sessionId,
      answers: [{ questionId: question.id, answer, delegated: more.delegated, note, images }],
    });
    this.clearDraft();
    return undefined;
  }

  private clearDraft(): void {
    this.draft = { handled: this.draft.handled };
  }

  private download(attachments: Attachment[]): Promise<Image[]> {
    return Promise.all(
      attachments.map(async (attachment) => {
        if ((attachment.bytes ?? 0) > LIMITS.imageBytes)
          throw refusal(`An image is over the limit of ${inMegabytes(LIMITS.imageBytes)}.`);
        // Refused even in an outage, or one file would hold up all that people send after it.
        const bytes = await this.parts.chat.service.download(attachment).catch((error: unknown) => {
          throw error instanceof ChannelFault
            ? refusal(`A file could not be fetched: ${error.message}.`)
            : error;
        });
        // Slack can send its sign-in page in a file's place.
        const mimeType = imageTypeOf(bytes);
        if (!mimeType) throw refusal('A file is not a PNG, JPEG, WebP or GIF image.');
        return { mimeType, data: bytes.toString('base64') };
      }),
    );
  }
}
