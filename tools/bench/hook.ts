import { createSandbox, runAskfirst, startAskfirst } from '@askfirst/testing';
import { inTurns, type Row, timed } from './row';
import { bareNode } from './start-up';

const TURNS = 30;

export async function* hookRows(): AsyncGenerator<Row> {
  const sandbox = createSandbox();
  // With no store at all, the hook would have less to do than it has in use.
  await runAskfirst(sandbox, 'ask', 'Which?', '--timeout', '0.1');
  const event = {
    hook_event_name: 'UserPromptSubmit',
    session_id: 'chat',
    cwd: sandbox.cwd,
    prompt: 'Go on',
  };
  const run = async (): Promise<void> => {
    const { child, finished } = startAskfirst(sandbox, 'hook', 'claude-code');
    child.stdin.end(JSON.stringify(event));
    const { code, stderr } = await finished;
    if (code !== 0) throw new Error(stderr);
  };
  const [samples, bare] = await inTurns(
    TURNS,
    () => timed(run),
    () => bareNode(sandbox),
  );
  yield {
    measure: 'a hook with nothing to do',
    unit: 'ms',
    samples,
    baseline: { name: '`node -e 0`', samples: bare },
    target: { most: 2.5 },
  };
}
