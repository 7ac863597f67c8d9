import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  cleanUp,
  connectStdio,
  createSandbox,
  findProgram,
  readInbox,
  runAskfirst,
  scratchFolder,
} from '@askfirst/testing';

afterEach(cleanUp);

const FILE = '.askfirst/decisions.yaml';
const QUESTION = { mode: 'later', questions: [{ text: 'Which font?' }] };

async function askIn(cwd: string) {
  const sandbox = { ...createSandbox(), cwd };
  const agent = await connectStdio(sandbox);
  const { sessionId, answers } = await agent.json('ask_questions', QUESTION);
  await agent.close();
  const remember = () =>
    runAskfirst(
      { ...sandbox, cwd: scratchFolder() },
      'answer',
      sessionId,
      'q1',
      'Inter',
      '--remember',
    );
  return { sandbox, recalled: answers[0]?.answer, remember };
}

const gitPath = findProgram('git');
(gitPath ? describe : describe.skip)('Remember in a worktree', () => {
  const SETTINGS = ['user.name=t', 'user.email=t@example.com', 'protocol.file.allow=always'];
  const git = (cwd: string, ...args: string[]) =>
    execFileSync(gitPath!, [...SETTINGS.flatMap((it) => ['-c', it]), ...args], {
      cwd,
      env: { PATH: process.env.PATH },
      stdio: 'pipe',
    });

  /** Each makes `main`, or a checkout inside it, from the repository `origin`. */
  const LAYOUTS: Record<string, (top: string) => string> = {
    clone: (top) => (git(top, 'clone', 'origin', 'main'), 'main'),
    submodule(top) {
      git(top, 'clone', 'origin', 'main');
      git(join(top, 'main'), 'submodule', 'add', join(top, 'origin'), 'libs/part');
      return 'main/libs/part';
    },
    'separate git folder'(top) {
      git(top, 'clone', '--separate-git-dir', 'shop.git', 'origin', 'main');
      return 'main';
    },
    'bare repository'(top) {
      git(top, 'clone', '--bare', 'origin', 'shop.git');
      git(join(top, 'shop.git'), 'worktree', 'add', '../main', 'trunk');
      return 'main';
    },
  };

  function createWorktree(layout: string) {
    const top = join(scratchFolder(), 'code');
    mkdirSync(top);
    git(top, 'init', '-b', 'trunk', 'origin');
    git(join(top, 'origin'), 'commit', '--allow-empty', '-m', 'Start');
    const [main, worktree] = [join(top, LAYOUTS[layout]!(top)), join(top, 'feature')];
    git(main, 'worktree', 'add', worktree);
    const written = () =>
      readdirSync(top, { recursive: true, encoding: 'utf8' })
        .filter((path) => path.endsWith(FILE))
        .map((path) => join(top, path));
    return { top, main, worktree, written };
  }

  describe.each(Object.keys(LAYOUTS))('of a %s', (layout) => {
    test('goes to the main checkout, and answers the next question', async () => {
      const { main, worktree, written } = createWorktree(layout);
      await (await askIn(worktree)).remember();
      expect(written()).toEqual([join(main, FILE)]);
      expect((await askIn(worktree)).recalled).toBe('Inter');
    });

    test('goes there after the worktree was removed', async () => {
      const { main, worktree, written } = createWorktree(layout);
      const { remember } = await askIn(worktree);
      git(main, 'worktree', 'remove', worktree);
      expect((await remember()).stderr).not.toContain('not remembered');
      expect(written()).toEqual([join(main, FILE)]);
    });
  });

  test('goes to its own file where there is no main checkout', async () => {
    const { main, worktree, written } = createWorktree('bare repository');
    git(worktree, 'worktree', 'remove', main);
    await (await askIn(worktree)).remember();
    expect(written()).toEqual([join(worktree, FILE)]);
  });

  test('still reads what the last release kept in the git folder', async () => {
    const { top, worktree } = createWorktree('bare repository');
    const kept = 'decisions:\n  - question: Which font?\n    answer: Lato\n';
    cpSync(scratchFolder({ [FILE]: kept }), join(top, 'shop.git'), { recursive: true });
    expect((await askIn(worktree)).recalled).toBe('Lato');
    expect(readFileSync(join(top, 'shop.git', FILE), 'utf8')).toBe(kept);
  });
});

test.each([
  ['Windows/System32', []],
  ['Program Files/Microsoft VS Code', []],
  ['AppData/Local/Programs/cursor', []],
  ['Cursor.app/Contents/MacOS', []],
  ['share/code', ['resources/app/product.json']],
  ['idea/bin', ['../product-info.json']],
  ['shop.git', ['HEAD', 'objects/a', 'refs/a']],
])('a server that is started in %s has no project', async (folder, files) => {
  const paths = ['package.json', ...files].map((file) => [join(folder, file), '{}']);
  const cwd = join(scratchFolder(Object.fromEntries(paths)), folder);
  const { sandbox, remember } = await askIn(cwd);
  const [session] = await readInbox(sandbox);
  expect([session!.project, session!.projectDir]).toEqual([null, undefined]);
  expect((await remember()).stderr).toContain('needs a project');
  expect(existsSync(join(cwd, '.askfirst'))).toBe(false);
});
