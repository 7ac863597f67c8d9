import { execFileSync } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  createSandbox,
  runAskfirst,
  type Running,
  type Sandbox,
  startAskfirst,
  startProgram,
} from '@askfirst/testing';
import { inTurns, type Row, timed } from './row';

const TURNS = 30;
const IDLE_TURNS = 5;
const SETTLE_MS = 1000;

/** Resolves once the server has listed its tools, after the handshake that a client makes. */
function listTools({ child }: Running): Promise<void> {
  const send = (message: object): boolean =>
    child.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`);
  const clientInfo = { name: 'bench', version: '1' };
  send({
    id: 1,
    method: 'initialize',
    params: { protocolVersion: '2025-11-25', capabilities: {}, clientInfo },
  });
  return new Promise((resolve, reject) => {
    child.once('exit', () => reject(new Error('The server exited')));
    child.stdout.once('data', () => {
      send({ method: 'notifications/initialized' });
      send({ id: 2, method: 'tools/list' });
      child.stdout.on('data', (text: string) => text.includes('withdraw_questions') && resolve());
    });
  });
}

export function bareNode(sandbox: Sandbox): Promise<number> {
  return timed(() => startProgram(sandbox, process.execPath, ['-e', '0']).finished);
}

async function idleMegabytes(running: Running): Promise<number> {
  await sleep(SETTLE_MS);
  const kilobytes = execFileSync('ps', ['-o', 'rss=', '-p', String(running.child.pid)]);
  await running.stop();
  return Number(kilobytes) / 1024;
}

export async function* stdioRows(): AsyncGenerator<Row> {
  const sandbox = createSandbox();
  const start = async (): Promise<Running> => {
    const server = startAskfirst(sandbox, 'mcp');
    await listTools(server);
    return server;
  };
  const timeStart = async (): Promise<number> => {
    const startedAt = performance.now();
    const server = await start();
    const milliseconds = performance.now() - startedAt;
    await server.stop();
    return milliseconds;
  };

  const [starts, bare] = await inTurns(TURNS, timeStart, () => bareNode(sandbox));
  yield {
    measure: 'stdio server, spawn to `tools/list`',
    unit: 'ms',
    samples: starts,
    baseline: { name: '`node -e 0`', samples: bare },
    target: { most: 3.5 },
  };

  const [memory, bareMemory] = await inTurns(
    IDLE_TURNS,
    async () => idleMegabytes(await start()),
    () => idleMegabytes(startProgram(sandbox, process.execPath, ['-e', 'process.stdin.resume()'])),
  );
  yield {
    measure: 'its idle memory',
    unit: 'MB',
    samples: memory,
    baseline: { name: 'an idle `node`', samples: bareMemory },
    target: { most: 1.6 },
  };
}

export async function* cliRows(): AsyncGenerator<Row> {
  const sandbox = createSandbox({}, { 'package.json': '{"dependencies":{"react":"19","pg":"8"}}' });
  const clarify = async (): Promise<void> => {
    const { code, stderr } = await runAskfirst(sandbox, 'make me a booking site', '--no-input');
    if (code !== 0) throw new Error(stderr);
  };
  const [samples, bare] = await inTurns(
    TURNS,
    () => timed(clarify),
    () => bareNode(sandbox),
  );
  yield {
    measure: '`askfirst "<task>" --no-input`',
    unit: 'ms',
    samples,
    baseline: { name: '`node -e 0`', samples: bare },
    target: { most: 8 },
  };
}
