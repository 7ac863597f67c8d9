import { EventEmitter, once } from 'node:events';
import type {
  AgentClient,
  Caller,
  GenerateRequest,
  GenerateResult,
  Question,
} from '@askfirst/protocol';
import type { Clients } from '@askfirst/sessions';
import { oneLine } from '@askfirst/text';
import { commandLine } from '../environment';
import { tell } from '../output';
import { Prompter } from './prompter';
import { GUARD_MS } from './state/card';
import { paint } from './style';
import { Terminal, type View } from './terminal';

/** Emits a printable `line` for each thing that a coding CLI does while it writes the questions. */
export type Progress = EventEmitter<{ line: [string] }>;

/** A round that is read to its end in the background, while the person answers its first questions. */
class Round {
  readonly questions: Question[] = [];
  sessionId?: string;
  isOver = false;
  readonly result: Promise<GenerateResult | undefined>;
  private readonly news = new EventEmitter();

  constructor(events: ReturnType<AgentClient['streamQuestions']>) {
    this.result = this.read(events);
    // Whoever awaits the result sees the failure.
    this.result.catch(() => undefined);
  }

  /** Aborts at the next question, or at the round's end. */
  nextNews(): AbortSignal {
    const arrived = new AbortController();
    void once(this.news, 'news').then(() => arrived.abort());
    return arrived.signal;
  }

  private async read(
    events: ReturnType<AgentClient['streamQuestions']>,
  ): Promise<GenerateResult | undefined> {
    try {
      for await (const event of events) {
        if (event.type === 'complete') return event.result;
        this.sessionId = event.sessionId;
        this.questions.push(event.question);
        this.news.emit('news');
      }
      return undefined;
    } finally {
      this.isOver = true;
      this.news.emit('news');
    }
  }
}

const THINKING: View<never> = {
  render: () => paint('dim', '\nWorking out what to ask…'),
  handle: () => undefined,
};

/** Like a card, it takes no keys in its first second. */
async function wantsMore(terminal: Terminal): Promise<boolean | undefined> {
  const question = `\n${paint('bold', 'Another round, on what your answers raise?')}\n`;
  const guard = new AbortController();
  const timer = setTimeout(() => guard.abort(), GUARD_MS);
  await terminal.show(
    { render: () => question + paint('dim', '  One moment…'), handle: () => undefined },
    guard.signal,
  );
  clearTimeout(timer);
  return terminal.show({
    render: () => question + paint('dim', '  Ctrl+R asks more · Enter prints the brief'),
    handle: (input) =>
      'key' in input && ['again', 'enter'].includes(input.key) ? input.key === 'again' : undefined,
  });
}

async function answerRound(prompter: Prompter, round: Round): Promise<void> {
  const { terminal, person } = prompter;
  const answeredHere = new Set<string>();
  const trail: number[] = [];
  for (let index = 0, isChosen = false; !terminal.interrupted.aborted;) {
    const { sessionId, questions } = round;
    const question = questions[index];
    if (!question || sessionId === undefined) {
      if (round.isOver) return;
      await terminal.show(THINKING, round.nextNews());
      continue;
    }
    const session = await person.read(sessionId);
    const mayRevise = answeredHere.has(question.id);
    if (!session.open.includes(question.id) && !mayRevise) {
      index += 1;
      continue;
    }
    const ending = await prompter.ask({
      session,
      question,
      label: `${index + 1}/${round.isOver ? questions.length : '…'}`,
      offer: {
        actions: trail.length > 0 ? ['delegate', 'skip', 'back'] : ['delegate', 'skip'],
        mayRemember: session.rememberable.includes(question.id),
        offersRecommendation: !session.putToPerson,
      },
      isChosen,
      mayRevise,
    });
    if (ending === 'sent') {
      answeredHere.add(question.id);
      trail.push(index);
    }
    isChosen = ending === 'back';
    index = isChosen ? (trail.pop() ?? index) : index + 1;
  }
}

async function printWarnings(prompter: Prompter, round: Round): Promise<void> {
  (await round.result)?.warnings.forEach((warning) => prompter.notice(warning));
}

/** Asks round after round in the terminal. Resolves to undefined after Ctrl+C. */
export async function interview(
  { agent, person }: Clients,
  request: GenerateRequest,
  caller: Caller,
  progress?: Progress,
): Promise<GenerateResult | undefined> {
  const terminal = new Terminal();
  const prompter = new Prompter(terminal, person);
  const options = { signal: terminal.interrupted };
  let { sessionId } = request;
  let result: GenerateResult | undefined;
  terminal.print(`${paint('inverse', ' askfirst ')} ${oneLine(request.taskDescription, 200)}`);
  progress?.on('line', (line) => terminal.print(paint('dim', line)));
  try {
    for (let followUp = false; !terminal.interrupted.aborted; followUp = true) {
      const round = new Round(
        agent.streamQuestions(
          { ...request, sessionId, followUp, isInterview: true },
          caller,
          options,
        ),
      );
      // A coding CLI's questions come all at once, so if it failed the person can be told first.
      while (progress && !round.isOver && !terminal.interrupted.aborted) {
        await terminal.show(THINKING, round.nextNews());
      }
      if (progress && !terminal.interrupted.aborted) await printWarnings(prompter, round);
      await answerRound(prompter, round);
      sessionId = round.sessionId ?? sessionId;
      if (terminal.interrupted.aborted) break;
      result = await round.result;
      if (!progress) await printWarnings(prompter, round);
      if (round.questions.length === 0)
        prompter.notice(followUp ? 'Nothing more to ask.' : 'Nothing to ask.');
      if (round.questions.length === 0 || result?.ready || !(await wantsMore(terminal))) break;
    }
    terminal.print('');
  } finally {
    prompter.handBackDrafts();
    terminal.close();
  }
  if (!terminal.interrupted.aborted) return result;
  if (sessionId)
    tell(`Your answers are kept. To go on: ${commandLine(`clarify --resume ${sessionId}`)}`);
  return undefined;
}
