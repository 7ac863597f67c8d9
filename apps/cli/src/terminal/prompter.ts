import { randomUUID } from 'node:crypto';
import {
  commentsText,
  type InboxSession,
  isBlank,
  isHandedBack,
  type PersonClient,
  type Question,
} from '@askfirst/protocol';
import { oneLine, visible } from '@askfirst/text';
import { CardScreen } from './card-screen';
import { personsAnswer } from './changing';
import { describeWithComments } from './describe';
import { type Errand, reread, send, type Sendable, whyOver } from './sending';
import { afterMessage, refuse } from './state/card';
import { commentsOf } from './state/commenting';
import { clear, deal, EMPTY_DESK, putAway } from './state/desk';
import { wordsOf, writingOf } from './state/form';
import { indent, paint } from './style';
import type { Terminal } from './terminal';
import { describeRemark, type Remark, remarksOf } from './thread';
import { describeQuestion } from './view/body';

export interface Prompt extends Errand {
  /** Goes before the question, as "2/5" does. */
  label: string;
  /** Goes above it, and scrolls with it. */
  preface?: string;
  /** Stays at the top, and may change while the card shows. */
  header?(): string;
  /** Likewise, at the bottom. */
  footer?(): string;
  /** The person called this question up. */
  isChosen?: boolean;
  leadsToEarlier?: boolean;
}

type Ending = 'sent' | 'closed' | 'back' | 'postpone' | 'earlier' | 'quit' | { change: Question };

/** What has been said while a card shows. */
interface Shown {
  thread: Remark[];
  hasTold: boolean;
}

interface Result {
  ending: Ending;
  sent?: { reply: Sendable; session: InboxSession; warnings: string[] };
}

/** Puts questions to the person, one card at a time, and keeps their drafts between cards. */
export class Prompter {
  private desk = EMPTY_DESK;

  constructor(
    readonly terminal: Terminal,
    readonly person: PersonClient,
  ) {}

  notice(text: string): void {
    this.terminal.print(paint('yellow', `  ${visible(text)}`));
  }

  async ask(prompt: Prompt): Promise<Ending> {
    const { session, question, label, preface, header = () => '', footer = () => '' } = prompt;
    const { terminal } = this;
    const body = [preface, describeQuestion(session, question, label)].filter(Boolean).join('\n');
    const card = deal(this.desk, { ...prompt, sessionId: session.sessionId }, performance.now());
    const shown = { thread: remarksOf(session, question.id), hasTold: false };
    const screen = new CardScreen(terminal, card, body, () => ({
      header: header(),
      thread: shown.thread,
      footer: footer(),
    }));
    const record = [header(), body].filter(Boolean).join('\n');

    // A question that needs scrolling goes to the terminal's own history first, and any other after.
    const fits = screen.fitsWhole();
    terminal.print(fits ? '' : `\n${record}`);
    const result = await this.converse(screen, prompt, shown);
    const isPassing = result.ending === 'earlier' || prompt.offer.changeable !== undefined;
    if (!isPassing || shown.hasTold) {
      if (fits) terminal.print(record);
      this.printMessages(shown.thread);
    }
    this.printEnding(screen, result);

    const fate = !result.sent ? 'left' : session.putToPerson ? 'done' : 'revisable';
    this.desk = putAway(this.desk, screen.card, fate);
    return result.ending;
  }

  hasDraftFor(sessionId: string): boolean {
    return [...this.desk.kept.keys()].some((key) => key.startsWith(`${sessionId}/`));
  }

  /** Prints the words drafted on questions that are not among these sessions' open ones. */
  handBackDrafts(waiting: InboxSession[] = []): void {
    const { desk, unsent } = clear(this.desk, (sessionId, { id }) =>
      waiting.some((session) => session.sessionId === sessionId && session.open.includes(id)),
    );
    this.desk = desk;
    for (const { question, words } of unsent) {
      this.notice(`Not sent for “${oneLine(question.text, 40)}”. You had typed: ${words}`);
    }
  }

  private async converse(screen: CardScreen, prompt: Prompt, shown: Shown): Promise<Result> {
    const { sessionId } = prompt.session;
    const look = async (): Promise<void> => {
      const now = await reread(this.person, sessionId);
      if (now) shown.thread = remarksOf(now, prompt.question.id);
      const why = whyOver(now, prompt);
      if (why) screen.closeElsewhere(why);
      this.terminal.redraw();
    };
    // Reads take turns, so that an old one never wins. If the store fails, sending will say so.
    let looking = Promise.resolve();
    const check = (): Promise<void> => (looking = looking.then(look).catch(() => undefined));
    const stopWatching = this.person.watch(() => void check(), sessionId);
    void check();
    // A message that is tried again keeps its id, in case the first try arrived after all.
    let unsent: { message: string; id: string } | undefined;
    try {
      for (;;) {
        const effect = await screen.nextEffect();
        if (effect === 'leave') return { ending: 'closed' };
        if (!effect) {
          // A command that waits ends the terminal as soon as it has an answer from elsewhere.
          await check();
          return { ending: 'quit' };
        }
        if ('change' in effect) return { ending: effect };
        if ('action' in effect && effect.action !== 'decline') return { ending: effect.action };
        let reply: Sendable;
        if ('message' in effect) {
          reply = unsent =
            unsent?.message === effect.message ? unsent : { ...effect, id: randomUUID() };
        } else reply = effect;
        const receipt = await screen.showDuring(send(this.person, prompt, reply));
        if ('why' in receipt) screen.card = refuse(screen.card, receipt, performance.now());
        else if ('message' in reply) {
          unsent = undefined;
          shown.hasTold = true;
          shown.thread = remarksOf(receipt.session, prompt.question.id);
          screen.card = afterMessage(screen.card, performance.now());
        } else return { ending: 'sent', sent: { reply, ...receipt } };
        // A card that is sending does not hear that its question has closed.
        void check();
      }
    } finally {
      stopWatching();
    }
  }

  /** Without what the agent has received, which the terminal's history could not keep current. */
  private printMessages(thread: Remark[]): void {
    for (const { label, text } of thread.filter(({ isMessage }) => isMessage)) {
      this.terminal.print(indent(describeRemark({ label, text })));
    }
  }

  private printEnding({ card }: CardScreen, { ending, sent }: Result): void {
    const words = wordsOf(card.draft);
    const writing = writingOf(card.draft);
    const comments = commentsText(commentsOf(card.draft));
    if (sent && 'answer' in sent.reply) {
      const recorded = personsAnswer(sent.session, card.question.id) ?? sent.reply.answer;
      const text = isHandedBack(sent.session)
        ? "Handed back to the agent's terminal"
        : describeWithComments(recorded);
      this.terminal.print(`  ${paint('green', '✔')} ${text.replaceAll('\n', '\n    ')}`);
    } else if (sent) {
      this.notice(words ? `Declined: ${oneLine(words, 200)}` : 'Declined.');
      if (comments) this.notice(`A decline takes no comments. You had typed:\n${comments}`);
    }
    sent?.warnings.forEach((warning) => this.notice(warning));
    if (ending === 'postpone') this.notice('Left for later.');
    if (card.closed) this.notice(card.closed.why);
    if (card.closed && writing) this.notice(`Not sent. You had typed: ${writing}`);
    if (!isBlank(card.stray)) this.notice(`Typed too early, and not sent: ${card.stray}`);
  }
}
