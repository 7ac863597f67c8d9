import { mkdtempSync, rmSync } from 'node:fs';
import { constants, tmpdir } from 'node:os';
import { join } from 'node:path';
import { openRuntime } from '@askfirst/runtime';
import { commandLine } from '../environment';
import { EXIT } from '../exit';
import { type JsonFlag, printResult } from '../output';
import { isPersonAtTerminal } from '../person';
import { settingsUnder } from '../server-settings';
import { Agent } from './agent';
import { personAtTerminal, scriptedPerson } from './audience';
import { SURVIVOR, tellStory, VICTIM } from './story';

/** However the process ends, the servers and the home go with it. */
function removeAtExit(home: string, agents: Agent[]): void {
  process.once('exit', () => {
    agents.forEach((agent) => agent.kill());
    rmSync(home, { recursive: true, force: true, maxRetries: 3 });
  });
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const)
    process.once(signal, () => process.exit(128 + constants.signals[signal]));
}

export async function demo(flags: JsonFlag): Promise<void> {
  const home = mkdtempSync(join(tmpdir(), 'askfirst-demo-'));
  const agents: [Agent, Agent] = [new Agent(SURVIVOR, home), new Agent(VICTIM, home)];
  removeAtExit(home, agents);

  const runtime = await openRuntime(settingsUnder({ ASKFIRST_HOME: home }));
  const audience = isPersonAtTerminal()
    ? personAtTerminal(() => process.exit(EXIT.interrupted))
    : scriptedPerson;
  audience.say('This demo runs in a temporary home. Your own inbox and settings are not touched.');
  if (audience.isScripted) audience.say('There is no terminal, so a script answers in your place.');

  const received = await tellStory(...agents, runtime.person, audience).finally(() => {
    audience.leave();
    agents.forEach((agent) => agent.kill());
    return runtime.close();
  });
  printResult(
    flags,
    { scripted: audience.isScripted, agents: received },
    `\nThe reply outlived the server, and nobody was asked twice.\nFor your own agent: ${commandLine('setup CLIENT')}`,
  );
}
