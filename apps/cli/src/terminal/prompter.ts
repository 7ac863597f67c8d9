import { type InboxSession, isBlank, type PersonClient, type Question } from '@askfirst/protocol';
import { oneLine, visible } from '@askfirst/text';
import { CardScreen } from './card-screen';
import { describeAnswer } from './describe';
import { reread, send, type Sendable, whyClosed } from './sending';
import { refuse } from './state/card';
import { clear, deal, EMPTY_DESK, putAway } from './state/desk';
import { type Offer, wordsOf } from './state/form';
import { paint } from './style';
import type { Terminal } from './terminal';
import { describeQuestion } from './view/body';

export interface Prompt {
  session: InboxSession;
  question: Question;
  offer: Offer;
  /** Goes before the question, as "2/5" does. */
  label: string;
  /** Goes above it, and scrolls with it. */
  preface?: string;
  /** Stays at the top, and may change while the card shows. */
  header?(): string;
  /** The person called this question up. */
  isChosen?: boolean;
  /** They answered it here, and may answer again. */
  mayRevise?: boolean;
}

type Ending = 'sent' | 'closed' | 'back' | 'postpone' | 'quit';

interface Result {
  ending: Ending;
  sent?: { reply: Sendable; warnings: string[] };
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
    const { session, question, label, preface, header = () => '' } = prompt;
    const { terminal } = this;
    const body = [preface, describeQuestion(session, question, label)].filter(Boolean).join('\n');
    const card = deal(this.desk, { ...prompt, sessionId: session.sessionId }, performance.now());
    const screen = new CardScreen(terminal, card, body, header);
    const record = [header(), body].filter(Boolean).join('\n');

    // A question that needs scrolling goes to the terminal's own history first, and any other after.
    const fits = screen.fitsWhole();
    terminal.print(fits ? '' : `\n${record}`);
    const result = await this.converse(screen, prompt);
    if (fits) terminal.print(record);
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

  private async converse(screen: CardScreen, prompt: Prompt): Promise<Result> {
    const { question, mayRevise } = prompt;
    const { sessionId } = prompt.session;
    const check = async (): Promise<void> => {
      // If the store fails, sending will say so.
      const why = await reread(this.person, sessionId).then(
        (now) => whyClosed(now, question),
        () => undefined,
      );
      if (why && !mayRevise) screen.closeElsewhere(why);
    };
    const stopWatching = this.person.watch(() => void check(), sessionId);
    void check();
    try {
      for (;;) {
        const effect = await screen.nextEffect();
        if (effect === 'leave') return { ending: 'closed' };
        if (!effect) {
          // A command that waits ends the terminal as soon as it has an answer from elsewhere.
          await check();
          return { ending: 'quit' };
        }
        if ('action' in effect && effect.action !== 'decline') return { ending: effect.action };
        const sending = send(this.person, { sessionId, question, mayRevise }, effect);
        const receipt = await screen.showDuring(sending);
        if ('warnings' in receipt) return { ending: 'sent', sent: { reply: effect, ...receipt } };
        screen.card = refuse(screen.card, receipt, performance.now());
      }
    } finally {
      stopWatching();
    }
  }

  private printEnding({ card }: CardScreen, { ending, sent }: Result): void {
    const words = wordsOf(card.draft);
    if (sent && 'answer' in sent.reply) {
      this.terminal.print(`  ${paint('green', '✔')} ${describeAnswer(sent.reply.answer)}`);
    } else if (sent) this.notice(words ? `Declined: ${oneLine(words, 200)}` : 'Declined.');
    sent?.warnings.forEach((warning) => this.notice(warning));
    if (ending === 'postpone') this.notice('Left for later.');
    if (card.closed) this.notice(card.closed.why);
    if (card.closed && words) this.notice(`Not sent. You had typed: ${words}`);
    if (!isBlank(card.stray)) this.notice(`Typed too early, and not sent: ${card.stray}`);
  }
}
