import { execFile, execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, rmSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { findProgram, scratchFolder } from '@askfirst/testing';
import {
  DECISIONS_FILE,
  describeProject,
  forgetDecision,
  readDecisions,
  rememberDecision,
} from '../index';
import { rewriteLocked } from './locked-write';

const AUTH = { topic: 'auth', question: 'Which auth scheme?', answer: 'mTLS' };
const HOST = { topic: 'hosting', question: 'Which host?', answer: 'Fly.io' };

describe('between processes', () => {
  it('loses nothing when four write at once, and keeps to the one project', async () => {
    const dir = scratchFolder();
    const library = new URL('../../../../dist/libs/project/index.js', import.meta.url);
    const script = `const { rememberDecision } = await import(${JSON.stringify(library)});
      await Promise.all(Array.from({ length: 15 }, (_, n) =>
        rememberDecision('.', { question: process.pid + ' asks ' + n, answer: 'a' })));`;
    const write = () =>
      promisify(execFile)(process.execPath, ['--input-type=module', '-e', script], { cwd: dir });
    await Promise.all([write(), write(), write(), write()]);

    expect(await readDecisions(dir)).toHaveLength(60);
    expect(readdirSync(join(dir, '.askfirst'))).toEqual(['decisions.yaml']);
    expect(await readDecisions(scratchFolder())).toEqual([]);
  });

  it('takes over a lock that a crash left behind', async () => {
    const claim = `${DECISIONS_FILE}.lock/crashed`;
    const dir = scratchFolder({ [claim]: 'decisions:\n  - top' });
    utimesSync(join(dir, claim), 0, 0);
    await rememberDecision(dir, AUTH);
    expect(await readDecisions(dir)).toEqual([AUTH]);
    expect(readdirSync(join(dir, '.askfirst'))).toEqual(['decisions.yaml']);
  });

  it('starts again when its own lock was taken over', async () => {
    const path = join(scratchFolder(), 'file');
    let calls = 0;
    await rewriteLocked(path, async () => {
      if (++calls === 1) rmSync(`${path}.lock`, { recursive: true });
      return Buffer.from(`call ${calls}`);
    });
    expect(readFileSync(path, 'utf8')).toBe('call 2');
  });
});

describe('between folders', () => {
  it('uses the checkout’s file, unless a package has its own', async () => {
    const root = scratchFolder({ '.git/HEAD': '', 'src/a': '', [`web/${DECISIONS_FILE}`]: '' });
    await rememberDecision(join(root, 'src'), AUTH);
    await rememberDecision(join(root, 'web'), HOST);
    expect(await readDecisions(root)).toEqual([AUTH]);
    expect(await readDecisions(join(root, 'web'))).toEqual([HOST]);
  });
});

const gitPath = findProgram('git');
(gitPath ? describe : describe.skip)('between worktrees', () => {
  const git = (cwd: string, ...args: string[]) =>
    execFileSync(gitPath!, ['-c', 'user.name=t', '-c', 'user.email=t@example.com', ...args], {
      cwd,
      env: { PATH: process.env.PATH },
      stdio: 'pipe',
    });
  function commitAll(dir: string) {
    git(dir, 'init');
    git(dir, 'add', '.');
    git(dir, 'commit', '--allow-empty', '-m', 'Start');
    return dir;
  }
  function addWorktree(repository: string, branch: string) {
    const dir = join(scratchFolder(), branch);
    git(repository, 'worktree', 'add', '-b', branch, dir);
    return dir;
  }

  it('shares decisions, which outlive a worktree', async () => {
    const repository = commitAll(scratchFolder());
    const [first, second] = [addWorktree(repository, 'first'), addWorktree(repository, 'second')];
    await rememberDecision(first, AUTH);
    git(repository, 'worktree', 'remove', first);

    expect(await describeProject(second)).toMatchObject({ branch: 'second' });
    expect(await readDecisions(second)).toEqual([AUTH]);
    expect(existsSync(join(repository, DECISIONS_FILE))).toBe(true);
  });

  it('adds a branch’s own decisions, and forgets in both files', async () => {
    const main = scratchFolder();
    await rememberDecision(main, AUTH);
    await rememberDecision(main, HOST);
    const worktree = addWorktree(commitAll(main), 'branch');
    await forgetDecision(main, 'hosting');
    await rememberDecision(worktree, { ...AUTH, answer: 'OAuth' });

    expect(await readDecisions(worktree)).toEqual([{ ...AUTH, answer: 'OAuth' }, HOST]);
    await forgetDecision(worktree, 'auth');
    expect(await readDecisions(worktree)).toEqual([HOST]);
    expect(await readDecisions(main)).toEqual([]);
  });
});
