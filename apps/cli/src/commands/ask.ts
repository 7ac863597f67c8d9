import {
  answerText,
  AskRequest,
  isBlank,
  type Message,
  type Outcome,
  validate,
} from '@askfirst/protocol';
import { visible } from '@askfirst/text';
import { callerIn, type ProjectFlag, withAccess } from '../environment';
import { EXIT, WrongCall } from '../exit';
import { type JsonFlag, tell, toJson } from '../output';
import { waitForPerson } from './wait-for-person';

interface Flags extends JsonFlag, ProjectFlag {
  option?: string[];
  confirm?: boolean;
  timeout?: number;
}

/** The exit code, and for any but 0 what to say. */
function judge(
  { sessionId, status, answers: [given], reason }: Outcome,
  flags: Flags,
): [number, string?] {
  if (status === 'pending') {
    return [EXIT.notInTime, `No answer in time. To collect a late one: askfirst wait ${sessionId}`];
  }
  if (!given)
    return [EXIT.refused, `The question was ${status}.${reason ? ` Reason: ${reason}` : ''}`];
  if (given.answer === null) {
    return [
      EXIT.refused,
      given.delegated ? 'The person leaves it to you.' : 'The person skipped it.',
    ];
  }
  return [flags.confirm && given.answer !== 'yes' ? EXIT.refused : 0];
}

/** A message ends a call, but a script wants an answer. So this passes it on, and waits again. */
async function pastMessages(
  first: Outcome,
  waitAgain: () => Promise<Outcome>,
  say: (text: string) => void,
): Promise<Outcome> {
  const messages: Message[] = [];
  for (let outcome = first; ; outcome = await waitAgain()) {
    // A caller without a conversation gets all of them each time.
    const news = outcome.messages?.slice(messages.length) ?? [];
    news.forEach(({ from = 'the person', text }) => say(`Message from ${from}: ${text}`));
    messages.push(...news);
    if (outcome.status !== 'pending' || news.length === 0) {
      return messages.length > 0 ? { ...outcome, messages } : outcome;
    }
  }
}

export async function ask(text: string, flags: Flags): Promise<void> {
  if (isBlank(text)) throw new WrongCall('the question is empty');
  if (flags.confirm && flags.option) throw new WrongCall('--confirm takes no --option');
  const options = (flags.option ?? []).map((label) => ({ label }));
  const request = validate(AskRequest, {
    questions: [{ text, options, ...(flags.confirm && { kind: 'confirm' }) }],
  });
  const caller = callerIn(flags);
  const until = flags.timeout ? Date.now() + flags.timeout * 1000 : undefined;

  const outcome = await withAccess((runtime, settings) =>
    waitForPerson(runtime, settings, async ({ onWaiting, ...waiting }, say) => {
      const { agent } = runtime;
      const first = await agent.ask(request, caller, { ...waiting, until, onWaiting });
      const { sessionId } = first;
      return pastMessages(
        first,
        () => agent.wait({ sessionId }, caller, { ...waiting, until }),
        say,
      );
    }),
  );
  if (!outcome) return;
  const [given] = outcome.answers;
  if (flags.json) process.stdout.write(toJson(outcome));
  else if (given && given.answer !== null) {
    // A script gets the answer exactly.
    const answer = answerText(given.answer);
    process.stdout.write(`${process.stdout.isTTY ? visible(answer) : answer}\n`);
  }
  const [exitCode, remark] = judge(outcome, flags);
  if (given?.source === 'remembered') tell('Remembered; `askfirst decisions` lists it.');
  outcome.warnings?.forEach((warning) => tell(`Warning: ${warning}`));
  if (given?.note) tell(`Note: ${given.note}`);
  if (remark) tell(remark);
  process.exitCode = exitCode;
}
