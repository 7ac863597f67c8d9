import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

const FIND_PAGES =
  '. ( -name node_modules -o -name dist -o -name .nx ) -prune -o -name *.md -print';

export const pagesIn = (folder: string) =>
  execFileSync('find', FIND_PAGES.split(' '), { cwd: folder, encoding: 'utf8' })
    .trim()
    .split('\n')
    .map((page) => join(folder, page));

const anchorsOf = (page: string) =>
  [...readFileSync(page, 'utf8').matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading!
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

/** Checks the relative links of every page in a folder. */
export function expectLinksToResolve(folder: string) {
  const links = pagesIn(folder).flatMap((page) =>
    [...readFileSync(page, 'utf8').matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)].map(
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
}
