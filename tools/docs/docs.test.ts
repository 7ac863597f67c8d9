import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { cleanUp, createSandbox, startProgram, WORKSPACE } from '@askfirst/testing';

afterEach(cleanUp);

const pages = execFileSync(
  'find',
  '. ( -name node_modules -o -name dist -o -name .nx ) -prune -o -name *.md -print'.split(' '),
  { encoding: 'utf8' },
)
  .trim()
  .split('\n');
const read = (page: string) => readFileSync(page, 'utf8');
const anchorsOf = (page: string) =>
  [...read(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading!
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

test('the generated references are current', async () => {
  const run = startProgram(createSandbox(), process.execPath, [
    join(WORKSPACE, 'tools/docs/run.mjs'),
    '--check',
  ]);
  expect(await run.finished).toMatchObject({ code: 0, stderr: '' });
});

test('every link within the project resolves', () => {
  const links = pages.flatMap((page) =>
    [...read(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)].map(
      ([link, path, anchor]) => ({
        link: `${page}: ${link}`,
        file: path ? join(dirname(page), path) : page,
        anchor,
      }),
    ),
  );
  expect(links.length).toBeGreaterThan(20);
  const broken = links.filter(
    ({ file, anchor }) => !existsSync(file) || (anchor && !anchorsOf(file).includes(anchor)),
  );
  expect(broken.map(({ link }) => link)).toEqual([]);
});

test('no page says `npx askfirst`, which would fetch a package that is not this one', () => {
  expect(pages.filter((page) => /npx (-y )?askfirst/.test(read(page)))).toEqual([]);
});
