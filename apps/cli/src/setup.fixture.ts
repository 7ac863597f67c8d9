import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { createSandbox, runAskfirst } from '@askfirst/testing';
import { parse as parseJson } from 'jsonc-parser';
import { parse as parseToml } from 'smol-toml';

/** A machine whose home folder holds these files. */
export function user(
  files: Record<string, string | Buffer> = {},
  env: Record<string, string> = {},
) {
  const sandbox = createSandbox({ SSH_CONNECTION: '', ...env });
  const path = (name: string) => join(sandbox.env.HOME!, name);
  const read = (name: string) => fs.readFileSync(path(name), 'utf8');
  const data = (name: string): any => (name.endsWith('.toml') ? parseToml : parseJson)(read(name));
  const write = (name: string, content: string | Buffer) => {
    fs.mkdirSync(dirname(path(name)), { recursive: true });
    fs.writeFileSync(path(name), content);
  };
  for (const [name, content] of Object.entries(files)) write(name, content);
  return {
    sandbox,
    path,
    read,
    data,
    write,
    /** Every folder and file, but for askfirst's own home. */
    tree: () =>
      Object.fromEntries(
        fs
          .readdirSync(path('.'), { recursive: true, encoding: 'utf8' })
          .filter((name) => !name.startsWith('askfirst'))
          .map((name) => [
            name,
            fs.statSync(path(name)).isFile() && fs.readFileSync(path(name), 'latin1'),
          ]),
      ),
    setup: (...args: string[]) => runAskfirst(sandbox, 'setup', ...args),
    async doctor(subject: string): Promise<any[]> {
      const { checks } = JSON.parse((await runAskfirst(sandbox, 'doctor', '--json')).stdout);
      return checks.filter((check: any) => check.subject === subject);
    },
  };
}
