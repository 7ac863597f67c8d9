import { answerText, type Question } from '@askfirst/protocol';
import fc from 'fast-check';
import { afterMessage, type Card, close, GUARD_MS, press, refuse } from './card';
import { clear, deal, EMPTY_DESK, putAway } from './desk';
import { focusedRow, type Offer, type Reply, wordsOf } from './form';
import type { Command, Input } from './input';

const OFFER: Offer = {
  actions: ['askBack', 'delegate', 'skip', 'back', 'postpone', 'decline'],
  mayRemember: true,
  offersRecommendation: true,
};
const SENTENCES = ['not before 1pm', '1 more thing', 'yes but wait', 'not yes', '1'];

/** A character that is typed only once, so that it can be followed. */
const mark = (index: number): string => String.fromCodePoint(0x4e00 + index);
const marksIn = (text: string): string[] => text.match(/\p{sc=Han}/gu) ?? [];

type Happening =
  | { arrives: Question['kind'] }
  /** Withdrawn, or answered by someone else. `isHeard` is false if only a send finds out. */
  | { closes: number; isHeard: boolean }
  | { sendEnds: 'well' | 'badly' }
  | { waits: number }
  | { input: Input };

/** An inbox around the pure state, which records what became of each input. */
class World {
  readonly sent: { card: Card; reply: Reply; text: string }[] = [];
  /** For each mark, the card that had been showing long enough to be read when it was typed. */
  readonly typedOn = new Map<string, string | undefined>();
  readonly printed: string[] = [];
  private desk = EMPTY_DESK;
  private open: Question[] = [];
  private card?: Card;
  private sending?: Reply;
  private readonly firstShown = new Map<string, number>();
  private readonly lastBegunBy = new Map<string, 'typing' | 'moving'>();
  /** The cards where the person has moved to Ask back, and not away since. */
  private readonly askingBack = new Set<string>();
  private arrivals = 0;
  private now = 0;

  play(happening: Happening): void {
    if ('waits' in happening) this.now += happening.waits;
    if ('arrives' in happening) this.arrive(happening.arrives);
    if ('closes' in happening) this.closeElsewhere(happening.closes, happening.isHeard);
    if ('sendEnds' in happening) this.endSend(happening.sendEnds);
    if ('input' in happening) this.take(happening.input);
    this.showNext();
  }

  quit(): void {
    this.endSend('well');
    this.leave('left');
    this.printed.push(...clear(this.desk, () => false).unsent.map(({ words }) => words));
  }

  private arrive(kind: Question['kind']): void {
    const options = kind === 'single' || kind === 'multi' ? ['yes', 'later', '1'] : [];
    const id = `q${(this.arrivals += 1)}`;
    this.open.push({ id, text: 'Go on?', category: 'other', kind, options, recommended: 'yes' });
  }

  private showNext(isChosen = false): void {
    const [question] = this.open;
    if (this.card || !question) return;
    const cleared = clear(this.desk, (_, one) => this.open.includes(one));
    this.printed.push(...cleared.unsent.map(({ words }) => words));
    this.desk = cleared.desk;
    this.card = deal(
      this.desk,
      { sessionId: 's', question, offer: OFFER, isChosen, leadsToEarlier: true },
      this.now,
    );
    if (!this.firstShown.has(this.card.key)) this.firstShown.set(this.card.key, this.now);
  }

  private leave(fate: 'left' | 'done'): void {
    if (!this.card) return;
    const { closed, draft, stray } = this.card;
    this.printed.push(stray, (closed && wordsOf(draft)) || '');
    this.desk = putAway(this.desk, this.card, fate);
    this.card = undefined;
  }

  private closeElsewhere(index: number, isHeard: boolean): void {
    const [question] = this.open.splice(index, 1);
    if (!isHeard || !this.card || this.card.question !== question) return;
    const { card, effect } = close(this.card, 'Closed.');
    this.card = card;
    if (!effect) return;
    expect(this.lastBegunBy.has(card.key)).toBe(false);
    this.leave('left');
  }

  private take(input: Input): void {
    const before = this.card;
    if (!before) return;
    const isRead = this.now >= this.firstShown.get(before.key)! + GUARD_MS;
    for (const one of 'text' in input ? marksIn(input.text) : []) {
      this.typedOn.set(one, isRead ? before.key : undefined);
    }
    const { card, effect } = press(before, input, this.now);
    this.card = card;
    if (card.draft !== before.draft) {
      this.lastBegunBy.set(card.key, 'text' in input ? 'typing' : 'moving');
    }
    if ('key' in input && card.draft.focus !== before.draft.focus) {
      if (focusedRow(card).kind === 'askBack') this.askingBack.add(card.key);
      else this.askingBack.delete(card.key);
    }
    if (!isRead) expect([card.draft, effect]).toEqual([before.draft, undefined]);
    if (effect === 'leave') this.leave('left');
    else if (typeof effect === 'object') this.follow(card, effect);
  }

  private follow(card: Card, reply: Reply): void {
    expect(this.sending).toBeUndefined();
    const action = 'action' in reply ? reply.action : undefined;
    if (action === undefined || action === 'decline') {
      expect(card.closed).toBeUndefined();
      expect('message' in reply).toBe(this.askingBack.has(card.key));
      if ('answer' in reply && card.question.kind === 'confirm' && reply.answer.answer === 'yes') {
        expect(focusedRow(card)).toEqual({ kind: 'option', option: 'yes' });
        expect(this.lastBegunBy.get(card.key)).toBe('moving');
      }
      this.sending = reply;
      return;
    }
    this.leave('left');
    this.open.push(...this.open.splice(0, 1));
    this.showNext(action === 'back');
  }

  private endSend(how: 'well' | 'badly'): void {
    const { card, sending: reply } = this;
    if (!card || !reply) return;
    this.sending = undefined;
    if ('message' in reply && how === 'well') {
      this.sent.push({ card, reply, text: reply.message });
      this.card = afterMessage(card, this.now);
      return;
    }
    const isClosed = !this.open.includes(card.question);
    if (isClosed || how === 'badly') {
      this.card = refuse(card, { why: 'Failed.', isClosed }, this.now);
      return;
    }
    const parts =
      'answer' in reply
        ? [answerText(reply.answer.answer ?? ''), reply.answer.note]
        : ['reason' in reply && reply.reason];
    this.sent.push({ card, reply, text: parts.join() });
    this.open = this.open.filter((one) => one !== card.question);
    this.leave('done');
  }
}

const elsewhere: fc.Arbitrary<Happening> = fc.oneof(
  fc.record({ arrives: fc.constantFrom('confirm', 'confirm', 'single', 'multi', 'text') }),
  fc.record({ closes: fc.nat(2), isHeard: fc.boolean() }),
  fc.record({ sendEnds: fc.constantFrom('well', 'well', 'badly') }),
);
const key = (command: Command): Happening => ({ input: { key: command } });
const typed = (text: string, isPasted = false): Happening => ({ input: { text, isPasted } });
const MARK = '*';

/** Typed at any pace that is still one sentence, while something happens in the middle of it. */
const sentence = fc
  .tuple(
    fc.constantFrom(...SENTENCES),
    fc.constantFrom(0, GUARD_MS / 4, GUARD_MS / 3, GUARD_MS - 1),
    elsewhere,
    fc.nat(8),
    fc.boolean(),
  )
  .map(([text, pace, meanwhile, when, isMarked]): Happening[] =>
    [...(isMarked ? MARK + text : text)].flatMap((character, index) => [
      ...(index === when ? [meanwhile] : []),
      { waits: pace },
      typed(character),
    ]),
  );

const episode = fc.oneof(
  elsewhere.map((one) => [one]),
  sentence,
  sentence.map((keys) => [...keys, key('enter')]),
  fc.constantFrom([typed('yes', true)], [typed(`${MARK}\nyes\n`, true)]),
  fc.array(fc.constantFrom<Command>('up', 'down', 'next', 'previous').map(key), { maxLength: 5 }),
  fc.constantFrom([key('earlier')], [key('next'), key('next')]),
  fc.constantFrom([key('enter')], [key('enter'), key('enter')]),
  fc.constantFrom(150, GUARD_MS, 5 * GUARD_MS).map((waits) => [{ waits }]),
);

test('input goes to the card that was read, no sentence approves, no message answers, and no text vanishes', () => {
  const reached = new Set<string>();
  const property = fc.property(fc.array(episode, { maxLength: 80, size: 'max' }), (episodes) => {
    const world = new World();
    for (const [index, happening] of episodes.flat().entries()) {
      const input = 'input' in happening && 'text' in happening.input && happening.input;
      world.play(input ? typed(input.text.replace(MARK, mark(index)), input.isPasted) : happening);
    }
    world.quit();

    for (const { card, reply, text } of world.sent) {
      for (const one of marksIn(text)) expect(world.typedOn.get(one)).toBe(card.key);
      if ('answer' in reply) expect(reply.answer.questionId).toBe(card.question.id);
      const isYes = 'answer' in reply && reply.answer.answer === 'yes';
      const how = 'message' in reply ? ' message' : isYes ? ' yes' : '';
      reached.add('action' in reply ? reply.action : card.question.kind + how);
    }
    const accountedFor = [...world.sent.map(({ text }) => text), ...world.printed].flatMap(marksIn);
    expect(accountedFor.sort()).toEqual([...world.typedOn.keys()].sort());
  });
  fc.assert(property, { seed: 11, numRuns: 400 });
  expect([...reached]).toEqual(
    expect.arrayContaining([
      'confirm',
      'confirm yes',
      'confirm message',
      'single',
      'multi',
      'text',
      'decline',
    ]),
  );
});
