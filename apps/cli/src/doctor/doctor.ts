import { messageOf } from '@askfirst/protocol';
import { loadSettings, type Settings } from '@askfirst/runtime';
import { type JsonFlag, plural, printResult } from '../output';
import { checkClients } from './clients';
import { checkEngine } from './engine';
import type { Finding } from './finding';
import { checkStore } from './store';

async function examine(): Promise<Finding[]> {
  let settings: Settings;
  try {
    settings = loadSettings();
  } catch (error) {
    const fix = 'Correct it in the environment, or in the .env of ASKFIRST_HOME.';
    return [{ subject: 'settings', status: 'fault', message: messageOf(error), fix }];
  }
  const checks = [checkStore, checkEngine, checkClients];
  return (await Promise.all(checks.map((check) => check(settings)))).flat();
}

function describe(findings: Finding[]): string {
  const width = Math.max(...findings.map(({ subject }) => subject.length));
  const lines = findings.map((finding) => {
    const label = `${finding.status.padEnd('warning'.length)}  ${finding.subject.padEnd(width)}  `;
    const fix = finding.status === 'ok' ? '' : `\n${' '.repeat(label.length)}Fix: ${finding.fix}`;
    return label + finding.message + fix;
  });
  return lines.join('\n');
}

export async function doctor(flags: JsonFlag): Promise<void> {
  const findings = await examine();
  const faulty = findings.filter(({ status }) => status === 'fault').map(({ subject }) => subject);
  printResult(flags, { ok: faulty.length === 0, checks: findings }, describe(findings));
  if (faulty.length > 0) throw new Error(`${plural(faulty.length, 'fault')}: ${faulty.join(', ')}`);
}
