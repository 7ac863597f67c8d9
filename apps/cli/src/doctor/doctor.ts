import { messageOf } from '@askfirst/protocol';
import { loadSettings, type Settings } from '@askfirst/runtime';
import { type JsonFlag, plural, printResult } from '../output';
import { checkBrowser } from './browser';
import { checkChannels } from './channels';
import { checkClients } from './clients';
import { checkEngine } from './engine';
import type { Finding } from './finding';
import { checkServer } from './server';
import { checkStore } from './store';

async function examine(): Promise<Finding[]> {
  let settings: Settings;
  try {
    settings = loadSettings();
  } catch (error) {
    const fix = 'Correct it in the environment, or in the .env of ASKFIRST_HOME.';
    return [{ subject: 'settings', status: 'fault', message: messageOf(error), fix }];
  }
  const checks = [
    ...(settings.remote ? [checkServer] : [checkStore, checkEngine, checkBrowser, checkChannels]),
    checkClients,
  ];
  return (await Promise.all(checks.map((check) => check(settings)))).flat();
}

/** Breaks at spaces only, so that a path can still be copied. */
function wrap(text: string, columns: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(' ')) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && longer.length <= columns) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

function describe(findings: Finding[]): string {
  const width = Math.max(...findings.map(({ subject }) => subject.length));
  const rows = findings.map((finding) => {
    const label = `${finding.status.padEnd('warning'.length)}  ${finding.subject.padEnd(width)}  `;
    const room = (process.stdout.columns || Infinity) - label.length;
    const texts = [finding.message, ...(finding.status === 'ok' ? [] : [`Fix: ${finding.fix}`])];
    return label + texts.flatMap((text) => wrap(text, room)).join(`\n${' '.repeat(label.length)}`);
  });
  return rows.join('\n');
}

export async function doctor(flags: JsonFlag): Promise<void> {
  const findings = await examine();
  const faulty = findings.filter(({ status }) => status === 'fault').map(({ subject }) => subject);
  printResult(flags, { ok: faulty.length === 0, checks: findings }, describe(findings));
  if (faulty.length > 0) throw new Error(`${plural(faulty.length, 'fault')}: ${faulty.join(', ')}`);
}
