import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { cleanUp, createSandbox, startProgram, WORKSPACE } from '@askfirst/testing';
import { expectLinksToResolve, pagesIn } from './links.fixture';

afterEach(cleanUp);

test('the generated references are current', async () => {
  const run = startProgram(createSandbox(), process.execPath, [
    join(WORKSPACE, 'tools/docs/run.mjs'),
    '--check',
  ]);
  expect(await run.finished).toMatchObject({ code: 0, stderr: '' });
});

test('every link within the project resolves', () => expectLinksToResolve('.'));

test('no page says `npx askfirst`, which would fetch a package that is not this one', () => {
  const saysIt = (page: string) => /npx (-y )?askfirst/.test(readFileSync(page, 'utf8'));
  expect(pagesIn('.').filter(saysIt)).toEqual([]);
});
