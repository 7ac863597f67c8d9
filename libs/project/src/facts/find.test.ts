import { execFileSync } from 'node:child_process';
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '@askfirst/testing';
import { readFacts } from '../index';

const uses = (...names: string[]) =>
  JSON.stringify({ dependencies: Object.fromEntries(names.map((name) => [name, '1'])) });
const valuesIn = async (dir: string) => (await readFacts(dir)).facts.map(({ value }) => value);

it('gives each fact its evidence', async () => {
  const dir = scratchFolder({ 'package.json': uses('pg'), 'pnpm-lock.yaml': '' });
  expect(await readFacts(dir)).toEqual({
    facts: [
      { topic: 'language', value: 'JavaScript', evidence: 'package.json' },
      { topic: 'package-manager', value: 'pnpm', evidence: 'pnpm-lock.yaml' },
      { topic: 'database', value: 'PostgreSQL', evidence: 'package.json: pg' },
    ],
    warnings: [],
  });
});

it('has nothing to say about an empty or missing folder', async () => {
  for (const dir of [scratchFolder(), join(scratchFolder(), 'missing')]) {
    expect(await readFacts(dir)).toEqual({ facts: [], warnings: [] });
  }
});

describe('a monorepo', () => {
  const files = {
    '.git/HEAD': '',
    'package.json': uses('typescript', 'jest'),
    'pnpm-workspace.yaml': 'packages: ["./parts/**", "!parts/old/"]',
    'parts/web/package.json': uses('vue', 'vitest'),
    'parts/web/src/main.ts': '',
    'parts/back/api/package.json': uses('fastify'),
    'parts/old/package.json': uses('koa'),
    'parts/node_modules/x/package.json': uses('express'),
  };

  it.each([
    [['parts/{web,back/api}'], ['Vue', 'Fastify']],
    [
      ['parts/w?b', 'parts/[a-c]*/*'],
      ['Vue', 'Fastify'],
    ],
    [['parts/*e*'], ['Vue']],
    [['parts/**', '!**/{old,back}/**'], ['Vue']],
    [['parts/*a*a*a*a*a*b'], []],
  ])('takes its members from %j', async (packages, frameworks) => {
    const workspace = { ...files, 'pnpm-workspace.yaml': JSON.stringify({ packages }) };
    const { facts } = await readFacts(scratchFolder(workspace));
    const found = facts.filter(({ topic }) => topic === 'framework');
    expect(found.map(({ value }) => value)).toEqual(frameworks);
  });

  it('speaks for its members at the root', async () => {
    const { facts } = await readFacts(scratchFolder(files));
    expect(facts.filter(({ topic }) => topic === 'framework')).toEqual([
      { topic: 'framework', value: 'Vue', evidence: 'parts/web/package.json: vue' },
      { topic: 'framework', value: 'Fastify', evidence: 'parts/back/api/package.json: fastify' },
    ]);
  });

  it('gives a member its own facts, then the root’s, and not its siblings’', async () => {
    expect(await valuesIn(join(scratchFolder(files), 'parts/web/src'))).toEqual([
      'TypeScript',
      'Vue',
      'pnpm',
      'Vitest',
      'pnpm workspaces',
    ]);
  });

  it('is found in the usual folders when nothing declares it', async () => {
    const dir = scratchFolder({
      'frontend/package.json': uses('react'),
      'services/mail/Gemfile': '',
      'examples/demo/Cargo.toml': '',
    });
    expect(await valuesIn(dir)).toEqual(['JavaScript', 'Ruby', 'React', 'Bundler']);
  });

  it('sums up the warnings of many members', async () => {
    const members = Array.from({ length: 150 }, (_, n) => [`packages/p${n}/package.json`, '{']);
    const { warnings } = await readFacts(scratchFolder(Object.fromEntries(members)));
    expect(warnings).toHaveLength(6);
    expect(warnings.at(-1)).toBe('145 more manifests were skipped.');
  });
});

it('finds manifests in a folder too crowded to list', async () => {
  const crowd = Array.from({ length: 3000 }, (_, n) => [`photo-${n}.jpg`, '']);
  const files = { 'requirements.txt': 'flask', 'fly.toml': '', 'api/go.mod': '' };
  expect(await valuesIn(scratchFolder({ ...Object.fromEntries(crowd), ...files }))).toEqual(
    expect.arrayContaining(['Flask', 'Fly.io', 'Go']),
  );
});

describe('a manifest that cannot be used', () => {
  it.each([
    ['package.json', '{\n"token": hunter2}', 'is not valid JSON (line 2)'],
    ['Cargo.toml', '[package]\nhunter2\n', 'is not valid TOML (line 2)'],
    ['compose.yaml', 'a: 1\nb: hunter2: c\n', 'is not valid YAML (line 2)'],
    ['compose.yaml', '"'.repeat(250_000), 'is not valid YAML (line 1)'],
    ['pom.xml', '<project>\n<hunter2></project>', 'is not valid XML (line 2)'],
    ['composer.json', ' '.repeat(300_000), 'is over the limit of 256 KB'],
    ['composer.json', '['.repeat(200_000), 'could not be parsed'],
  ])('%s is a warning that quotes nothing (%#)', async (name, text, cause) => {
    const { facts, warnings } = await readFacts(
      scratchFolder({ [name]: text, Gemfile: 'gem "pg"' }),
    );
    expect(warnings).toEqual([`${name} ${cause}, so it was skipped.`]);
    expect(facts).toContainEqual({
      topic: 'database',
      value: 'PostgreSQL',
      evidence: 'Gemfile: pg',
    });
  });

  it.each([Buffer.from('flask', 'utf16le'), Buffer.from('flask # café', 'latin1')])(
    'is a warning if it is not text (%#)',
    async (bytes) => {
      const { warnings } = await readFacts(scratchFolder({ 'requirements.txt': bytes }));
      expect(warnings).toEqual([
        expect.stringMatching(/^requirements.txt was skipped.* not UTF-8/),
      ]);
    },
  );

  it.each(['null', '[]', '{"dependencies": ["pg"], "workspaces": 7, "scripts": {"test": {}}}'])(
    'says nothing more if its shape is %s',
    async (text) => {
      const { facts, warnings } = await readFacts(scratchFolder({ 'package.json': text }));
      expect([facts.length, warnings]).toEqual([1, []]);
    },
  );

  it('is not read through a link to the outside or to .env, nor waited on as a FIFO', async () => {
    const outside = scratchFolder({ 'package.json': uses('pg') });
    const dir = scratchFolder({
      '.env.local': 'stripe=sk_live',
      'lerna.json': JSON.stringify({
        packages: [outside, `../${outside.split('/').at(-1)}`, 'web'],
      }),
    });
    symlinkSync(join(outside, 'package.json'), join(dir, 'package.json'));
    symlinkSync(outside, join(dir, 'web'));
    symlinkSync('.env.local', join(dir, 'requirements.txt'));
    execFileSync('mkfifo', [join(dir, 'Gemfile')]);

    const { facts, warnings } = await readFacts(dir);
    expect(facts.filter(({ topic }) => topic === 'database' || topic === 'payments')).toEqual([]);
    expect(warnings).toEqual([
      'package.json links to somewhere outside the project, so it was skipped.',
      'requirements.txt links to a .env file, so it was skipped.',
      'Gemfile is not a regular file, so it was skipped.',
    ]);
  });
});
