// The steps of `connect` that run the channel.
import { randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { answerText, messageOf } from '@askfirst/protocol';
import {
  type Channel,
  type Host,
  loadChannels,
  type Pairing,
  type Runtime,
  type Settings,
} from '@askfirst/runtime';
import { tell } from '../output';

/** How long the test question's card has to lose its buttons. */
const CLOSING_MS = 5000;
const LOOK_MS = 100;

export type Paired = Parameters<Pairing['onPaired']>[0];

export interface Trial {
  runtime: Runtime;
  /** With no other channel than the one to connect. */
  settings: Settings;
  interrupted: AbortSignal;
}

async function openChannel(
  { runtime, settings }: Omit<Trial, 'interrupted'>,
  pairing?: Pairing,
): Promise<{ host: Host; channel: Channel }> {
  const { openChannels } = await loadChannels();
  const { host, channels } = await openChannels(runtime, settings, { onFault: tell, pairing });
  const [channel] = channels;
  if (!channel) throw new Error('Its tokens are missing');
  return { host, channel };
}

/** A running program would not know the new person, so this one takes the channel from it. */
async function whileServing<Result>(
  trial: Trial,
  work: (channel: Channel) => Promise<Result>,
  pairing?: Pairing,
): Promise<Result> {
  const { keepChannel, Lease } = await loadChannels();
  const { host, channel } = await openChannel(trial, pairing);
  const lease = new Lease(host, channel.id);
  const { isHeld, pid } = await lease.read();
  if (isHeld) tell(`Taking ${channel.title} over from process ${pid}, for now…`);
  await lease.seize();
  const done = new AbortController();
  const keeping = keepChannel(host, channel, done.signal, lease);
  try {
    trial.interrupted.throwIfAborted();
    return await work(channel);
  } finally {
    done.abort();
    await keeping;
  }
}

/** Resolves to the bot's name. */
export async function tryTokens(trial: Omit<Trial, 'interrupted'>): Promise<string> {
  const { channel } = await openChannel(trial);
  try {
    return (await channel.check?.()) ?? '';
  } catch (cause) {
    throw new Error(`${channel.title} failed: ${messageOf(cause)}. Nothing was changed`, { cause });
  }
}

/** Waits for whoever sends the bot a code that only this terminal shows. */
export function pair(trial: Trial, show: (code: string) => void): Promise<Paired> {
  const code = randomBytes(12).toString('hex');
  let onPaired: Pairing['onPaired'] = () => undefined;
  const waitForCode = (): Promise<Paired> =>
    new Promise((resolve, reject) => {
      trial.interrupted.addEventListener('abort', () => reject(trial.interrupted.reason));
      onPaired = resolve;
      show(code);
    });
  return whileServing(trial, waitForCode, { code, onPaired: (person) => onPaired(person) });
}

async function untilCardsClosed(
  { runtime }: Trial,
  { id }: Channel,
  sessionId: string,
): Promise<void> {
  const records = runtime.store.recordsOf(id);
  const deadline = Date.now() + CLOSING_MS;
  while (Date.now() < deadline && (await records.openSessionIds()).includes(sessionId))
    await sleep(LOOK_MS);
}

/** Resolves to what was answered, and by whom. */
export function askTestQuestion(trial: Trial): Promise<{ answer: string; answeredBy: string }> {
  const { agent } = trial.runtime;
  const caller = { client: 'askfirst connect' };
  const question = { text: 'This is a test question. Does it arrive?', kind: 'confirm' as const };
  return whileServing(
    { ...trial, settings: { ...trial.settings, channelDelay: 0 } },
    async (channel) => {
      const { sessionId } = await agent.ask({ questions: [question], mode: 'later' }, caller);
      tell('A test question is on its way. Answer it there.');
      try {
        const { answers, status } = await agent.wait({ sessionId }, caller, {
          signal: trial.interrupted,
        });
        const [given] = answers;
        if (!given?.answeredBy)
          throw new Error(`The test question was not answered in the chat: it is ${status}`);
        return { answer: answerText(given.answer ?? 'skipped'), answeredBy: given.answeredBy };
      } finally {
        await agent.withdraw({ sessionId }, caller).catch(() => undefined);
        await untilCardsClosed(trial, channel, sessionId);
      }
    },
  );
}
