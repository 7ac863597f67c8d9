import { execFileSync } from 'node:child_process';
import { symlinkSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, join } from 'node:path';
import { scratchFolder } from '@askfirst/testing';
import { describeProject } from './index';

it('gives the real path, the name and the branch, from any folder of a checkout', async () => {
  const root = scratchFolder({ '.git/HEAD': 'ref: refs/heads/fix/login\r\n', 'web/a.ts': '' });
  const link = join(scratchFolder(), 'link');
  symlinkSync(join(root, 'web'), link);
  expect(await describeProject(link)).toEqual({
    dir: join(root, 'web'),
    name: 'web',
    branch: 'fix/login',
  });
});

it.each([{}, { '.git/HEAD': `${'a'.repeat(40)}\n` }, { '.git': 'gitdir: gone' }])(
  'has no branch with %j',
  async (files) => {
    const dir = scratchFolder(files);
    expect(await describeProject(dir)).toEqual({ dir, name: basename(dir) });
  },
);

it('is undefined for the root, the home folder, a file and nothing', async () => {
  const dir = scratchFolder({ file: '' });
  for (const path of ['/', homedir(), join(dir, 'file'), join(dir, 'missing'), 'a\0b']) {
    expect(await describeProject(path)).toBeUndefined();
  }
});

it('does not count a repository in the home folder', () => {
  const home = scratchFolder({ '.git/HEAD': 'ref: refs/heads/dotfiles\n', 'notes/a': '' });
  const library = new URL('../../../dist/libs/project/index.js', import.meta.url);
  const script = `import(${JSON.stringify(library)})
    .then((it) => it.describeProject('.')).then((it) => console.log(JSON.stringify(it)))`;
  const output = execFileSync(process.execPath, ['-e', script], {
    cwd: join(home, 'notes'),
    env: { ...process.env, HOME: home },
  });
  expect(JSON.parse(output.toString())).toEqual({ dir: join(home, 'notes'), name: 'notes' });
});
