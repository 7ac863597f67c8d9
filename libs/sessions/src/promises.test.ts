// Random histories of chats and people, against the promises that askfirst makes.
import { cleanUp } from '@askfirst/testing';
import fc from 'fast-check';
import { AT_ONCE, question } from './clients.fixture';
import { type Fate, type Model, newModel, World } from './promises.fixture';

const REQUESTS = [question('Which port?'), question('Deploy?', { kind: 'confirm' })].flatMap(
  (request) => [request, { ...request, mode: 'later' }],
);

const index = fc.nat(20);
const fate = fc.constantFrom<Fate>('seen', 'seen', 'crashed', 'dropped');
const pick = <Item>(list: Item[], position: number) => list[position % list.length]!;
const ran = new Set<string>();

function command<Values>(
  name: string,
  values: fc.Arbitrary<Values>,
  check: (model: Model) => boolean,
  run: (world: World, values: Values) => Promise<unknown>,
) {
  return values.map((given) => ({
    check,
    run: async (_model: Model, world: World) => void (ran.add(name), await run(world, given)),
    toString: () => `${name}(${JSON.stringify(given)})`,
  }));
}

const always = () => true;
const openOf = ({ sessions }: Model) => sessions.filter(({ isOpen }) => isOpen);
const hasOpen = (model: Model) => openOf(model).length > 0;
const hasAny = ({ sessions }: Model) => sessions.length > 0;
const answersOf = ({ sent }: Model) =>
  sent.filter(({ isAnswer, isReplaced }) => isAnswer && !isReplaced);

/** Noted before it is sent, because a waiting call may have it before the person is told that it is stored. */
function note({ sent }: Model, sessionId: string, isAnswer: boolean) {
  const piece = {
    mark: `piece ${sent.length}`,
    sessionId,
    isAnswer,
    timesHanded: 0,
    seenBy: new Set<string>(),
  };
  sent.push(piece);
  return piece.mark;
}

const ask = command(
  'ask',
  fc.tuple(index, index, fate),
  always,
  (world, [chat, request, itsFate]) =>
    world.ask(pick(world.chats, chat), pick(REQUESTS, request), itsFate),
);

const answer = command('answer', index, hasOpen, async (world, position) => {
  const session = pick(openOf(world.model), position);
  const { sessionId } = session;
  session.isOpen = false;
  const mark = note(world.model, sessionId, true);
  const results = await Promise.allSettled(
    world.surfaces.map(({ answer }, which) =>
      answer(sessionId, which ? 'no' : 'yes', { note: mark }),
    ),
  );
  expect(results.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
  await world.ended((call) => call.sessionId === sessionId);
});

const change = command(
  'change',
  index,
  (model) => answersOf(model).length > 0,
  async (world, position) => {
    const { model, surfaces } = world;
    const earlier = pick(answersOf(model), position);
    const { sessionId, isApproval } = model.sessions.find(
      (one) => one.sessionId === earlier.sessionId,
    )!;
    const replace = (mark: string) =>
      surfaces[0]!.answer(sessionId, 'yes', { note: mark, replace: true });
    if (isApproval && earlier.timesHanded > 0) {
      return expect(replace('refused')).rejects.toMatchObject({ code: 'already_answered' });
    }
    earlier.isReplaced = true;
    return replace(note(model, sessionId, true));
  },
);

const tell = command('tell', index, hasAny, async (world, position) => {
  const { sessionId, owner } = pick(world.model.sessions, position);
  const waitsThere = world.calls.some((call) => !call.isOver && call.sessionId === sessionId);
  await world.surfaces[0]!.person.tell({ sessionId, text: note(world.model, sessionId, false) });
  await world.ended((call) =>
    waitsThere ? call.sessionId === sessionId : call.chat.conversationId === owner,
  );
});

const close = command(
  'close',
  fc.tuple(index, fc.boolean()),
  hasOpen,
  async (world, [position, byPerson]) => {
    const session = pick(openOf(world.model), position);
    const { sessionId, owner } = session;
    session.isOpen = false;
    if (byPerson) {
      await world.surfaces[1]!.person.decline({
        sessionId,
        reason: note(world.model, sessionId, false),
      });
    } else {
      const chat = world.chats.find(({ conversationId }) => conversationId === owner);
      if (!chat || world.calls.some((call) => !call.isOver && call.sessionId === sessionId))
        return void (session.isOpen = true);
      await world.turn(
        chat,
        () => 'seen',
        () => world.server.agent.withdraw({ sessionId }, chat),
      );
    }
    await world.ended((call) => call.sessionId === sessionId);
  },
);

const endCall = command(
  'end call',
  fc.tuple(index, fc.constantFrom('leave', 'limit')),
  always,
  async ({ calls }, [position, how]) => {
    const call = pick(
      calls.filter(({ isOver }) => !isOver),
      position,
    );
    call?.[how].abort();
    await call?.done;
  },
);

const callAnyTool = command(
  'call any tool',
  fc.tuple(index, fate),
  always,
  (world, [chat, itsFate]) => world.turn(pick(world.chats, chat), () => itsFate),
);

const readElsewhere = command('read elsewhere', index, hasAny, async (world, position) => {
  const { sessionId } = pick(world.model.sessions, position);
  const outcome = await world.surfaces[1]!.agent.wait({ sessionId }, {}, AT_ONCE);
  world.piecesOf(outcome).forEach((piece) => world.hand(sessionId, piece));
});

const restart = command('restart', fc.constant(null), always, (world) => world.restart());

/** Each living chat has had all that was sent to it and nothing else, and its log has that in order. */
async function checkTheEnd(world: World) {
  const { model } = world;
  world.calls.forEach(({ leave }) => leave.abort());
  await world.ended(() => true);
  for (const chat of world.chats) {
    await world.turn(chat, () => 'seen');
    const isOwn = (sessionId: string) =>
      model.sessions.some(
        (one) => one.sessionId === sessionId && one.owner === chat.conversationId,
      );
    const due = model.sent.filter(({ sessionId, isReplaced }) => isOwn(sessionId) && !isReplaced);
    const wasHad = ({ seenBy }: Model['sent'][number]) =>
      seenBy.has(chat.conversationId) || [...seenBy].some((id) => model.gone.has(id));
    expect(due.filter((piece) => !wasHad(piece))).toEqual([]);

    const { events } = await world.server.agent.readEvents({ after: 0 }, chat);
    const marks = events.map((event: any) => event.note ?? event.text ?? event.reason);
    const sent = due.map(({ mark }) => mark);
    expect(marks.toSorted()).toEqual(sent.toSorted());
    // A session that has passed to a successor takes its place in that log only then.
    const stayed = (mark: string) =>
      due.some((piece) => piece.mark === mark && !model.passedOn.has(piece.sessionId));
    expect(marks.filter(stayed)).toEqual(sent.filter(stayed));
  }
}

test('each event reaches its own conversation, in order, and no other; one yes never approves twice', async () => {
  const all = [
    ask,
    ask,
    ask,
    answer,
    answer,
    change,
    tell,
    close,
    endCall,
    callAnyTool,
    readElsewhere,
    restart,
  ];
  await fc.assert(
    fc
      .asyncProperty(fc.commands(all, { maxCommands: 40, size: 'max' }), async (commands) => {
        const world = await new World(newModel()).open();
        await fc.asyncModelRun(() => ({ model: world.model, real: world }), commands);
        await checkTheEnd(world);
      })
      .afterEach(cleanUp),
    { seed: 3, numRuns: 100 },
  );
  expect(ran.size).toBe(new Set(all).size);
}, 300_000);
