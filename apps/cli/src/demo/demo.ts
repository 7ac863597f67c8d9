import { openRuntime } from '@askfirst/runtime';
import { commandLine } from '../environment';
import { EXIT } from '../exit';
import { type JsonFlag, printResult } from '../output';
import { isPersonAtTerminal } from '../person';
import { settingsUnder } from '../server-settings';
import { personAtTerminal, scriptedPerson } from './audience';
import { Stage } from './stage';
import { tellStory } from './story';

export async function demo(flags: JsonFlag): Promise<void> {
  const stage = new Stage();
  const runtime = await openRuntime(settingsUnder(stage.env));
  const audience = isPersonAtTerminal()
    ? personAtTerminal(() => process.exit(EXIT.interrupted))
    : scriptedPerson;
  audience.say('This demo runs in a temporary home. Your own inbox and settings are not touched.');
  if (audience.isScripted) audience.say('There is no terminal, so a script answers in your place.');

  const story = await tellStory({ stage, person: runtime.person, audience }).finally(() => {
    audience.leave();
    stage.killAll();
    return runtime.close();
  });
  const nextSteps = [
    `For your own agent:   ${commandLine('setup claude-code --rules --permissions')}`,
    `To answer in a page:  ${commandLine('inbox --web')}`,
    `Or on your phone:     ${commandLine('connect telegram')}`,
  ];
  printResult(flags, { scripted: audience.isScripted, ...story }, `\n${nextSteps.join('\n')}`);
}
