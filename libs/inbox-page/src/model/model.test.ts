import type { InboxSession } from '@askfirst/protocol';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { choicesOf, type Post } from './draft';
import { EMPTY_MODEL, type Model, NOTICE_MS, shownSession } from './model';
import { type Event, update } from './update';

const KINDS = ['confirm', 'confirm', 'single', 'multi', 'text'];
/** `#` becomes a word that no other sentence has. */
const SENTENCES = ['not before 1pm #', '1 # first', '12# is late', 'yes #', 'y#', '2, or #', '#'];

const pick = fc.nat(11);
const step = (type: string, fields = {}) => fc.record({ type: fc.constant(type), pick, ...fields });
const kind = fc.constantFrom(...KINDS);
const news = fc.oneof(
  step('arrive', { kinds: fc.array(kind, { minLength: 1, maxLength: 3 }) }),
  step('add', { kind }),
  step('withdraw'),
  step('answerElsewhere'),
  step('changeElsewhere'),
  step('agentReplies'),
  step('reply', { fate: fc.constantFrom('ok', 'ok', 'replyLost', 'requestLost') }),
);
const deed = fc.oneof(
  step('type', {
    sentence: fc.constantFrom(...SENTENCES),
    meanwhile: fc.array(fc.tuple(fc.nat(4), news), { maxLength: 2 }),
  }),
  step('click', { option: pick }),
  step('post', { intent: fc.constantFrom('send', 'send', 'send', 'skip', 'answersFirst') }),
  fc.constantFrom('tell', 'askBack', 'change', 'change', 'comment').chain((type) => step(type)),
  fc.constantFrom('decline', 'enter', 'escape', 'select', 'reload').chain((type) => step(type)),
);
const pause = fc.constantFrom(0, 150, 1100, 2000);
const story = fc.array(fc.tuple(pause, fc.oneof(news, deed, deed)), {
  minLength: 30,
  maxLength: 60,
});

const REPLY_AFTER_FIRST_DIGIT: any = [
  { type: 'select', pick: 1 },
  { type: 'click', pick: 0, option: 0 },
  { type: 'post', intent: 'send' },
  { type: 'type', sentence: '2, or #', meanwhile: [[0, { type: 'reply', fate: 'ok' }]] },
].map((action) => [0, action]);

/** A server, a page and a person, with a record of what the person did on which card. */
class World {
  sessions: InboxSession[] = [];
  model: Model = EMPTY_MODEL;
  now = 0;
  /** When the person could first have read the card that shows. */
  readableAt = 0;
  sentences: { text: string; word: string; begunOn?: string; isMessage?: boolean }[] = [];
  clicks = new Set<string>();
  posts = { answers: 0, changes: 0, messages: 0 };

  tell(event: Event): void {
    const before = this.model;
    this.model = update(before, event, this.now);
    if (this.model.card?.sessionId !== before.card?.sessionId) {
      const isChosen = event.type === 'select' || event.type === 'linkRead';
      this.readableAt = this.now + (isChosen ? 0 : NOTICE_MS);
    }
    for (const [sessionId, post] of this.model.sending) {
      if (!before.sending.has(sessionId)) this.checkPost(sessionId, post, event);
    }
  }

  get seenId(): string | undefined {
    return this.now >= this.readableAt ? this.model.card?.sessionId : undefined;
  }

  checkPost(sessionId: string, { answers, decline, message }: Post, press: Event): void {
    const changes = answers.filter(({ answer }) => answer.replace);
    this.posts[message ? 'messages' : changes.length > 0 ? 'changes' : 'answers']++;
    expect(sessionId).toBe(this.seenId);
    const sent = JSON.stringify([answers.map(({ answer }) => answer), decline, message]);
    const strays = this.sentences.filter(
      (one) => sent.includes(one.word) && one.begunOn !== sessionId,
    );
    expect(strays).toEqual([]);
    // Only Ask back takes words from an answer's field to a message, and nothing takes them back.
    const isFromMessageField = message !== undefined && press.type !== 'askBack';
    const misread = this.sentences.filter(
      (one) => sent.includes(one.word) && one.isMessage !== isFromMessageField,
    );
    expect(misread).toEqual([]);
    for (const { answer, from } of changes) {
      const shown = shownSession(this.model)!.answers;
      expect(shown).toContainEqual(
        expect.objectContaining({ questionId: answer.questionId, answeredAt: from.replaces }),
      );
    }
    for (const { answer } of answers) {
      const question = shownSession(this.model)!.questions.find(
        ({ id }) => id === answer.questionId,
      );
      expect(question).toBeDefined();
      for (const value of [answer.answer ?? []].flat()) {
        if (question!.kind !== 'confirm' && !question!.options.includes(value)) continue;
        expect([...this.clicks]).toContain(`${sessionId} ${answer.questionId} ${value}`);
      }
    }
  }

  checkNothingVanished(): void {
    const drafts = [...this.model.drafts.values()].map((one) => ({ ...one, unconfirmed: null }));
    const kept = JSON.stringify([drafts, this.model.aside, this.sessions]);
    expect(this.sentences.filter(({ text }) => !kept.includes(text))).toEqual([]);
  }

  publish(): void {
    this.tell({ type: 'read', sessions: structuredClone(this.sessions), leftIds: [] });
  }

  addQuestion(session: InboxSession, kind): void {
    const id = `q${session.questions.length + 1}`;
    const options = kind === 'single' || kind === 'multi' ? ['A', 'B', 'C'] : [];
    session.questions.push({ id, kind, text: `${id}?`, options } as any);
    session.open.push(id);
  }

  close(session: InboxSession, questionId: string, answer?: object): void {
    session.open = session.open.filter((id) => id !== questionId);
    if (!answer) return void session.withdrawn!.push(questionId);
    const isEarlier = (one) => one.questionId === questionId;
    session.replaced.push(...(session.answers.filter(isEarlier) as any[]));
    const answeredAt = `${session.replaced.length}`;
    const given: any = { ...answer, questionId, source: 'person', answeredAt };
    session.answers = [...session.answers.filter((one) => !isEarlier(one)), given];
    session.changeable = session.answers.map((one) => one.questionId);
  }

  store(session: InboxSession, { answers, decline, message }: Post): boolean {
    if (message) {
      const same = session.messages.find(
        ({ id, text }) => id === message.id || text === message.text,
      );
      if (same) expect(same).toMatchObject({ id: message.id, text: message.text });
      else session.messages.push(message as any);
      return true;
    }
    const isTaken = ({ answer }) => answer.replace || session.open.includes(answer.questionId);
    if ((decline && session.open.length === 0) || !answers.every(isTaken)) return false;
    for (const { answer } of answers) this.close(session, answer.questionId, answer);
    if (decline) Object.assign(session, { status: 'declined', open: [], ...decline });
    return true;
  }

  reply(fate: string): void {
    const [sessionId, post] = [...this.model.sending][0] ?? [];
    const session = this.sessions.find((one) => one.sessionId === sessionId);
    if (!session || !post) return;
    const isStored = fate !== 'requestLost' && this.store(session, post);
    const failure = { cause: 'It failed.', fate: fate === 'ok' ? 'refused' : 'lost' } as const;
    this.tell({
      type: 'posted',
      sessionId: session.sessionId,
      news: { sessions: [structuredClone(session)] },
      failure: isStored && fate === 'ok' ? undefined : failure,
    });
  }

  hear({ type, pick, kinds, kind, fate }: any): void {
    const waiting = this.sessions.filter(({ open }) => open.length > 0);
    const shown = waiting.find(({ sessionId }) => sessionId === this.model.card?.sessionId);
    const session = (pick % 2 === 0 && shown) || waiting[pick % waiting.length];
    const questionId = session?.open[pick % session.open.length] ?? '';
    if (type === 'reply') this.reply(fate);
    if (type === 'arrive') {
      const sessionId = `s${100 + this.sessions.length}`;
      const lists = { questions: [], open: [], answers: [], withdrawn: [], rememberable: [] };
      const added: any = { sessionId, createdAt: sessionId, putToPerson: true, ...lists };
      Object.assign(added, { messages: [], replaced: [], changeable: [], remembered: [] });
      for (const one of kinds) this.addQuestion(added, one);
      this.sessions.push(added);
    }
    if (session && type === 'add') this.addQuestion(session, kind);
    if (session && type === 'withdraw') this.close(session, questionId);
    if (session && type === 'answerElsewhere') this.close(session, questionId, { answer: 'other' });
    if (session?.changeable[0] && type === 'changeElsewhere') {
      this.close(session, session.changeable[0], { answer: 'another' });
    }
    if (session && type === 'agentReplies') {
      session.messages.push({ id: `${session.messages.length}`, isReply: true } as any);
      const { card, drafts, focusTurn } = this.model;
      this.publish();
      expect(this.model).toMatchObject({
        drafts,
        focusTurn,
        card: card && { ...card, steadyAt: expect.any(Number) },
      });
    }
    this.publish();
  }

  type({ sentence, meanwhile }: any): void {
    const word = `w${this.sentences.length}w`;
    const text = sentence.replace('#', word);
    const begunOn = this.seenId;
    const isMessage = this.model.drafts.get(begunOn ?? '')?.isTelling === true;
    [...text].forEach((character, position) => {
      this.tell({ type: 'character', character });
      this.now += 120;
      for (const [at, event] of meanwhile) if (at === position) this.hear(event);
    });
    this.sentences.push({ text, word, begunOn, isMessage });
  }

  /** Only what the browser stores outlasts it. A post that was on its way may still arrive. */
  reload(isDelivered: boolean): void {
    const { drafts, aside, card, sending } = this.model;
    for (const session of this.sessions) {
      const post = sending.get(session.sessionId);
      if (post && isDelivered) this.store(session, post);
    }
    this.model = EMPTY_MODEL;
    if (card) this.tell({ type: 'link', sessionId: card.sessionId });
    for (const [sessionId, draft] of drafts) {
      this.tell({ type: 'stored', sessionId, draft: JSON.parse(JSON.stringify(draft)) });
    }
    this.tell({ type: 'setAside', text: aside });
    this.publish();
    if (card) this.tell({ type: 'linkRead', sessionId: card.sessionId });
    this.tell({ type: 'view', view: 'inbox' });
  }

  click({ pick, option: position }: any): void {
    const session = shownSession(this.model);
    const question = session?.questions[pick % session.questions.length];
    if (!session || !question) return;
    const option = choicesOf(question)[position % 4];
    if (this.seenId) this.clicks.add(`${this.seenId} ${question.id} ${option}`);
    const on = option ? { option } : ({ pass: 'skip' } as const);
    this.tell({ type: 'click', sessionId: session.sessionId, questionId: question.id, on });
  }

  play(action: any): void {
    const { type, pick, intent } = action;
    const sessionId = this.model.card?.sessionId ?? '';
    const rows = this.sessions.filter(({ open }) => open.length > 0 || pick % 3 === 0);
    const { changeable = [] } = shownSession(this.model) ?? {};
    const deeds = {
      type: () => this.type(action),
      click: () => this.click(action),
      post: () => this.tell({ type: 'post', sessionId, intent }),
      decline: () => this.tell({ type: 'decline', sessionId, isDeclining: pick % 3 > 0 }),
      tell: () => this.tell({ type: 'tell', sessionId, isTelling: pick % 3 > 0 }),
      askBack: () =>
        this.tell({ type: 'askBack', sessionId, questionId: this.model.card?.questionId ?? '' }),
      change: () =>
        this.tell({ type: 'change', sessionId, questionId: changeable[pick % changeable.length] }),
      comment: () =>
        this.tell({
          type: 'comment',
          sessionId,
          questionId: this.model.card?.questionId ?? '',
          passage: { quote: 'A line', place: pick % 3 },
        }),
      enter: () => this.tell({ type: 'enter', step: pick % 3 > 0 ? 1 : -1 }),
      escape: () => this.tell({ type: 'escape' }),
      select: () => this.tell({ type: 'select', sessionId: rows[pick % rows.length]?.sessionId }),
      reload: () => this.reload(pick % 2 === 0),
    };
    if (type in deeds) deeds[type]();
    else this.hear(action);
  }
}

test('words go to the card that they were begun on and as what they were typed, no sentence chooses, and no text vanishes', () => {
  const posts = { answers: 0, changes: 0, messages: 0 };
  fc.assert(
    fc.property(story, (steps) => {
      const world = new World();
      world.hear({ type: 'arrive', kinds: ['confirm'] });
      world.hear({ type: 'arrive', kinds: ['single', 'confirm'] });
      for (const [pauseMs, action] of steps) {
        world.now += pauseMs;
        world.play(action);
        world.checkNothingVanished();
      }
      for (const kind in posts) posts[kind] += world.posts[kind];
    }),
    { seed: 11, numRuns: 600, examples: [[REPLY_AFTER_FIRST_DIGIT]] },
  );
  expect(posts.answers).toBeGreaterThan(300);
  expect(Math.min(posts.changes, posts.messages)).toBeGreaterThan(30);
});
