import fc from 'fast-check';
import { stringify } from 'smol-toml';
import { json } from './json';
import { merge } from './merge';
import { toml } from './toml';

const ENTRY = { command: 'node', args: ['a', 'b'], env: { HOME: '/h' } };
const WANTED = { servers: { askfirst: ENTRY } };

const plain = (value: unknown) => JSON.parse(JSON.stringify(value));

function isSubsequence(part: string, whole: string) {
  let at = 0;
  for (const character of whole) if (part.startsWith(character, at)) at += character.length;
  return at === part.length;
}

describe('JSON', () => {
  test('a neighbour keeps its layout and its comment', () => {
    const text = '{\n\t"s": {\n\t\t"x": {"command":"y"} // about x\n\t}\n}';
    expect(merge(json, text, { s: { n: { a: 1 } } })).toBe(
      '{\n\t"s": {\n\t\t"x": {"command":"y"}, // about x\n\t\t"n": {\n\t\t\t"a": 1\n\t\t}\n\t}\n}',
    );
  });

  test('a comment inside a list outlives a change to the list', () => {
    const text = '{ "args": [\n  "old", // the script\n  "b"\n] }';
    expect(merge(json, text, { args: ['new', 'b', 'c'] })).toBe(
      '{ "args": [\n  "new", // the script\n  "b",\n  "c"\n] }',
    );
  });

  test.each([
    '',
    '// only a comment',
    '{}',
    '{ /* nothing, yet */ }',
    '{"servers":{"x":{}}}',
    '{"servers":{"x":{},},}',
    '{\n  "servers": {\n    // "x": {},\n  }\n}\n',
    '{\n  "a": 1 // one, two\n}',
    '{\n  "a": 1, // one\n}',
    '{\n  "a": 1 /* one,\n two */ }',
    '{\r  "a": 1 // one\r}\r',
    '{"big": 12345678901234567890, "e": "\\u00e9"}',
    '{"servers": {"x": {}}, "servers": {"y": {}}}',
    '{"servers": {"askfirst": {"env": {}, "args": []}}}',
  ])('only adds to %j', (text) => {
    const edited = merge(json, text, WANTED);
    expect(json.parse(edited)).toMatchObject(WANTED);
    expect(isSubsequence(text, edited)).toBe(true);
    expect(merge(json, edited, WANTED)).toBe(edited);
  });

  test('null gives way, and any other value in the way is named', () => {
    expect(json.parse(merge(json, '{"servers": null}', WANTED))).toEqual(WANTED);
    expect(() => merge(json, '{"servers": [1]}', WANTED)).toThrow('servers should hold');
    expect(() => merge(json, '[]', WANTED)).toThrow('a JSON object is expected');
  });
});

describe('TOML', () => {
  test.each([
    '',
    'model = "x" # no newline at the end',
    '[servers]',
    '[servers.x]\ncommand = "y"\n\n[other]\nwhen = 1979-05-27\nbig = 9223372036854775807\n',
    'text = """\n[servers.askfirst]\n"""\n',
    '# [servers.askfirst]\n# command = "old"\n',
    'servers = {}',
    'servers = { x = { command = "y" } } # inline\n',
    'servers.x.command = "y"\n[other]\n',
    '[servers]\nx = { command = "y" }\n',
    '[servers]\naskfirst = { args = ["a"] }\n',
    '[servers]\naskfirst.args = []\n',
    '[servers.askfirst] # mine\n[other]\n',
    '[ servers . "askfirst" ]\nargs = [\n  "a", # first\n]\nenv = { KEY = "k" }\n',
    '[servers.askfirst]\nenv.KEY = "k"\n',
    '[servers.askfirst.env]\nKEY = "k"\n[[list]]\na = 1\n',
    '[servers.askfirst]\r\nmine = 1 # why\r\n[servers.askfirst.tools.x]\r\nmode = "y"\r\n',
  ])('only adds to %j', (text) => {
    const edited = merge(toml, text, WANTED);
    expect(toml.parse(edited)).toMatchObject(WANTED);
    expect(isSubsequence(text, edited)).toBe(true);
    expect(merge(toml, edited, WANTED)).toBe(edited);
  });

  test('a changed value keeps the comment beside it', () => {
    const text = "[s]\ncommand = 'old' # why\n";
    expect(merge(toml, text, { s: { command: 'C:\\"new"' } })).toBe(
      '[s]\ncommand = "C:\\\\\\"new\\"" # why\n',
    );
  });

  test('an error gives the line and none of its text', () => {
    expect(() => toml.parse('a = 1\nkey = "secret\n')).toThrow(/^line 2: (?!.*secret)/s);
  });
});

test('any text can be merged into any configuration, which keeps the rest', () => {
  const word = fc.string({ unit: 'grapheme' });
  const key = fc.oneof(fc.constantFrom('a', 'b.c', 'd e', '#'), fc.stringMatching(/^[A-Z]{1,4}$/));
  const value = fc.oneof(word, fc.integer(), fc.array(word));
  const table = fc.dictionary(key, fc.oneof(value, fc.dictionary(key, value)), { maxKeys: 4 });
  const property = fc.property(table, table, fc.array(word), (rest, servers, args) => {
    const wanted = { servers: { askfirst: { args } } };
    const expected = plain({ ...rest, servers: { ...servers, ...wanted.servers } });
    const config = { ...rest, servers };
    for (const [format, text] of [
      [toml, stringify(config)],
      [json, JSON.stringify(config)],
      [json, JSON.stringify(config, null, 4)],
    ] as const)
      expect(plain(format.parse(merge(format, text, wanted)))).toEqual(expected);
  });
  fc.assert(property, { seed: 7, numRuns: 100 });
});
