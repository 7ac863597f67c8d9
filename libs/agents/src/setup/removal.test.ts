import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { type Client, findClient } from './clients';
import { json } from './formats/json';
import { toml } from './formats/toml';
import { planSetup } from './plan';
import { planRemoval } from './removal';

const root = mkdtempSync(join(tmpdir(), 'askfirst-removal-'));
afterAll(() => rmSync(root, { recursive: true }));

const some = (lines: string[]) => fc.shuffledSubarray(lines);
const dress = fc.record({
  bom: fc.constantFrom('', '\uFEFF'),
  ending: fc.constantFrom('\n', '\r\n'),
  last: fc.constantFrom('', '\n', '\n\n'),
});
const dressed = (body: fc.Arbitrary<string>) =>
  fc
    .tuple(body, dress)
    .map(([text, { bom, ending, last }]) => bom + (text + last).replaceAll('\n', ending));
const oneOrNone = (...lines: string[]) => fc.subarray(lines, { maxLength: 1 });

const jsonText = fc
  .tuple(
    oneOrNone(
      '"mcpServers": {}',
      '"mcpServers": null',
      '"mcpServers": { "x": {"command": "y"} /* c1 */ }',
      '"mcpServers": {\n    "askfirst": {"command": "mine", "args": ["a"]} // c2\n  }',
    ),
    oneOrNone(
      '"hooks": {}',
      '"hooks": {"Stop": [], "Other": []}',
      '"hooks": {\n\t"Stop": [ // c3\n\t\t{"hooks": [{"command": "theirs"}]},\n\t]\n}',
    ),
    oneOrNone(
      '"permissions": {}',
      '"permissions": {"allow": []}',
      '"permissions": {"allow": ["mcp__askfirst", "Read"]}',
      '"permissions": {"allow": [\n"Read" // c4\n]}',
    ),
    some(['"a": 1', '/* c5 */ "b": [ ]']),
    fc.constantFrom('', ' ', '\n  '),
    fc.boolean(),
  )
  .map(([servers, hooks, approvals, rest, gap, hasComma]) => {
    const items = [...servers, ...rest, ...hooks, ...approvals];
    const comma = hasComma && items.length > 0 ? ',' : '';
    return `{${gap}${items.join(`,${gap}`)}${comma}${gap.replace(/(?<=\n) +/, '')}}`;
  });

const tomlText = fc
  .tuple(
    some(['# c1', 'model = "x" # c2', '']),
    oneOrNone(
      'mcp_servers = {}',
      'mcp_servers = { x = { command = "y" } } # c3',
      'mcp_servers.x.command = "y"',
      '[mcp_servers] # c4',
      '[mcp_servers.x]\ncommand = "y"',
      '[mcp_servers.askfirst]\ncommand = "mine" # c5\nargs = ["a"]',
    ),
    some(['[other]\n# c6', '[[list]]\na = 1']),
  )
  .map((parts) => parts.flat().join('\n'));

const rulesText = some(['# c1', '', 'Be brief.', '  ', '<!-- c2 -->']).map((lines) =>
  lines.join('\n'),
);

const EXTRAS = fc.record({
  rules: fc.boolean(),
  allow: fc.boolean(),
  hooks: fc.boolean(),
  permissions: fc.boolean(),
});
const commentsIn = (text: string) => text.match(/\bc\d\b/g) ?? [];
const plain = (value: unknown) => JSON.parse(JSON.stringify(value));

/** The client, with everything of the kind under test in `file`. */
function clientWith(kind: string, file: string): Client {
  const client = findClient(kind === 'TOML' ? 'codex' : 'claude-code')!;
  const place = (...kinds: string[]) => (kinds.includes(kind) ? file : `${file}.json`);
  return {
    ...client,
    file: place('JSON', 'TOML'),
    rules: { file: kind === 'rules' ? file : `${file}.md` },
    allow: { ...client.allow, ...('file' in client.allow && { file: place('JSON') }) },
    hooks: { ...client.hooks!, file: place('JSON') },
  };
}

test.each([
  ['JSON', jsonText, (text: string) => `// c9\n${text}`, json.parse],
  ['TOML', tomlText, (text: string) => `later = 1 # c9\n${text}`, toml.parse],
  ['rules', rulesText, (text: string) => `c9\n${text}`, (text: string) => text.match(/\S+/g)],
] as const)(
  'setup and then --remove leave any %s file as it was, but for later edits',
  async (kind, body, edit, parse) => {
    const runs = fc.array(fc.tuple(EXTRAS, fc.boolean()), { minLength: 1, maxLength: 3 });
    const property = fc.asyncProperty(fc.option(dressed(body)), runs, async (before, steps) => {
      const home = mkdtempSync(join(root, 'case-'));
      const file = join(home, 'config');
      const client = clientWith(kind, file);
      const read = () => (existsSync(file) ? readFileSync(file, 'utf8') : null);
      const withoutBom = (text: string | null) => (text ?? '').replace('\uFEFF', '');
      if (before !== null) writeFileSync(file, before);
      let expected: string | undefined;
      for (const [extras, isEdited] of steps) {
        await planSetup(client, extras, { home, compare: () => [] }).save();
        if (!isEdited || expected) continue;
        writeFileSync(file, edit(withoutBom(read())));
        expected = edit(withoutBom(before));
      }
      await planRemoval(client, home).save();
      if (!expected) return expect(read()).toBe(before);
      expect(plain(parse(read()!))).toEqual(plain(parse(expected)));
      expect(commentsIn(read()!)).toEqual(commentsIn(expected));
    });
    await fc.assert(property, { seed: 14, numRuns: 40 });
  },
);

test('comments inside what is taken out stay', () => {
  expect(json.remove('{\n  "a": 1,\n  "b": { // c1\n    "c": 2 /* c2 */\n  }\n}', ['b'])).toBe(
    '{\n  "a": 1\n  // c1\n  /* c2 */\n}',
  );
  expect(toml.remove('a = 1\n\n[b] # c1\nc = [\n  2, # c2\n]\n', ['b'])).toBe(
    'a = 1\n# c1\n# c2\n',
  );
});
