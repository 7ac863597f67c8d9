import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { WORKSPACE } from '@askfirst/testing';
import type { Findings } from '../types';

export const json = (value: object) => JSON.stringify(value, null, 2);

export function savedOnWindows(files: Record<string, string>) {
  return Object.fromEntries(
    Object.entries(files).map(([name, text]) => [name, `\uFEFF${text.replaceAll('\n', '\r\n')}`]),
  );
}

const SCRIPT = `
  import { readFacts } from 'askfirst/project';
  console.log(JSON.stringify(await Promise.all(process.argv.slice(1).map(readFacts))));`;

/** What the built `askfirst/project` finds in each folder. In plain Node, because Jest loads modules its own way. */
export async function builtFacts(...folders: string[]) {
  const args = ['--input-type=module', '--eval', SCRIPT, ...folders];
  const { stdout } = await promisify(execFile)(process.execPath, args, { cwd: WORKSPACE });
  return (JSON.parse(stdout) as Findings[]).map(({ facts, warnings }) => ({
    values: facts.map(({ value }) => value).join(', '),
    warnings,
  }));
}
