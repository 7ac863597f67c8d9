import { spawnSync } from 'node:child_process';
import { homedir } from 'node:os';
import { scratchFolder } from '@askfirst/testing';
import fc from 'fast-check';
import { parseEnvFile } from './env-file';

const ENVIRONMENT = { HOME: homedir(), SET: 'a b#$x', EMPTY: '' };
const read = (text: string) => parseEnvFile(text, ENVIRONMENT).get('V')?.value;

test.each([
  ['V=a#b', 'a#b'],
  ['V=#a', '#a'],
  ['V=a #b', 'a'],
  ['V= # none', ''],
  [`V='a $b'"c #d"`, 'a $bc #d'],
  ['V=a\\$b', 'a$b'],
  ['V=5$', '5$'],
  ['V=$SET/${SET}', 'a b#$x/a b#$x'],
  ['V=${EMPTY:-$SET}${UNSET:-}', 'a b#$x'],
  ['SET=mine\nV=$SET\nSET=later', 'mine'],
  ['V=~/x', `${homedir()}/x`],
  ['V="C:\\Users\\me"', 'C:\\Users\\me'],
  ['V=http://[::1]:80/?a=*', 'http://[::1]:80/?a=*'],
  ['V=$(first)\nV=second\nexport V', 'second'],
  ['V="a\nb" # two lines', 'a\nb'],
  ['V=1\rW=2', '1'],
])('%j is %j', (text, value) => expect(read(text)).toBe(value));

test.each([
  ['V=$UNSET', 'not set'],
  ['V=${EMPTY}/x', 'not set'],
  ['W=$(id)\nV=$W', 'cannot be read'],
  ...['$(id)', '`id`', 'a$$b', '$1', '$((1))', '${env:X}', '${#SET}', "$'a'"].map((value) => [
    `V=${value}`,
    'only a shell',
  ]),
  ['V="a\nW="b"', 'not closed'],
  ["V=it's", 'not closed'],
  ...['a b', 'a&b=c', 'a;b', 'a>b', 'a)', '(a)'].map((value) => [`V=${value}`, 'would end it']),
  ['V=C:\\Users', 'backslash'],
  ['V=a\\\nb', 'backslash'],
  ['V=~ann/x', 'home folder'],
  ...['V: 1', 'V 1', 'set V=1', '$env:V = "1"', 'V=1\nunset V', 'V+=1', 'export W=1 V=2'].map(
    (text) => [text, 'NAME=value'],
  ),
])('%j is refused: %s', (text, cause) => {
  expect(read(text)).toMatchObject({ message: expect.stringContaining(cause) });
});

test.each([
  "NAME=Bob's shop",
  'OPEN="never closed',
  'DIR=C:\\data\\',
  'DB=Server=db;v=2',
  'PEM="first\nV=inside\nlast"',
  'spring.profile: dev',
  '[section]',
  'TOKEN=$(vault read x)',
  '# V=2',
])("another program's %j changes nothing", (other) => {
  expect([read(`${other}\nV="1"\n${other}`), read(`V=1\n${other}\nW=2`)]).toEqual(['1', '1']);
});

test('whatever is read is what sh reads', () => {
  const pieces = (...from: string[]) =>
    fc.array(fc.constantFrom(...from), { maxLength: 4 }).map((chosen) => chosen.join(''));
  const bare = pieces(
    ...'aZ9/:#=~*?[]{},!%@-$\\é \'"&;',
    ...['$SET', '${SET}', '$EMPTY', '${UNSET:-', '${SET:-d}', '${UNSET:-$SET}', '\\$', '\\ ', '~/'],
  );
  const part = fc.oneof(
    bare,
    bare.map((text) => `"${text}"`),
    bare.map((text) => `'${text}'`),
  );
  const lines = fc
    .sample(fc.tuple(fc.constantFrom('', 'export '), fc.array(part, { maxLength: 3 })), {
      seed: 12,
      numRuns: 20_000,
    })
    .map(([start, parts]) => `${start}V=${parts.join('')}`)
    // People put spaces after the =, and askfirst allows them.
    .filter((line) => !/V= /.test(line) && typeof read(line) === 'string');
  expect(lines.length).toBeGreaterThan(5000);
  const { stdout, stderr } = spawnSync('/bin/sh', {
    input: lines.map((line) => `${line}\nprintf '%s\\n' "$V"\n`).join(''),
    env: ENVIRONMENT,
    cwd: scratchFolder(),
    encoding: 'utf8',
  });
  const values = stdout.split('\n');
  const differing = lines.flatMap((line, index) =>
    read(line) === values[index] ? [] : [[line, read(line), values[index]]],
  );
  expect([stderr, differing.slice(0, 10)]).toEqual(['', []]);
});
