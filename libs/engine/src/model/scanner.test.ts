import fc from 'fast-check';
import { ObjectScanner } from './scanner';

function scan(...pieces: string[]) {
  const scanner = new ObjectScanner();
  return [...pieces.flatMap((piece) => [...scanner.push(piece)]), ...scanner.end()];
}

function cut(text: string, sizes: number[]) {
  const pieces: string[] = [];
  for (let start = 0; start < text.length; start += pieces.at(-1)!.length) {
    pieces.push(text.slice(start, start + sizes[pieces.length % sizes.length]));
  }
  return pieces;
}

const awkward = fc.string({
  unit: fc.constantFrom(...'a {}[]":,\\\n`é😀', '<think>', '"text":'),
});
const question = fc.record(
  {
    options: fc.array(fc.oneof(awkward, fc.record({ text: awkward }, { noNullPrototype: true }))),
    text: awkward,
    weight: fc.oneof(fc.integer(), fc.boolean(), fc.constant(null)),
  },
  { requiredKeys: ['text'], noNullPrototype: true },
);
const lines = (items: object[]) => items.map((item) => JSON.stringify(item)).join('\n');
const LAYOUTS: ((items: object[]) => string)[] = [
  lines,
  (items) => lines(items).replaceAll('\n', '\r\n\r\n'),
  (items) => JSON.stringify(items),
  (items) => JSON.stringify({ questions: items }),
  (items) => JSON.stringify({ result: { questions: items } }, null, 2),
  (items) =>
    `Sure {user}, it's 5" wide:\n\`\`\`json\n${JSON.stringify(items, null, '\t')}\n\`\`\` :}`,
  (items) => items.map((item, index) => `${index}. ${JSON.stringify(item)} (good)`).join(' '),
  (items) => `<think>Perhaps {"text": "A draft?"}</think>${lines(items)}`,
  (items) => `Let me see.\n{"ready": true}\n{"text": "A draft?"}\nNo.\n</think>\n\n${lines(items)}`,
];
const sizes = fc.array(fc.integer({ min: 1, max: 40 }), { minLength: 1 });

it('finds the same questions in any layout, however the reply is cut into pieces', () => {
  fc.assert(
    fc.property(
      fc.array(question, { minLength: 1, maxLength: 4 }),
      fc.constantFrom(...LAYOUTS),
      sizes,
      (items, layout, by) => expect(scan(...cut(layout(items), by))).toEqual(items),
    ),
    { seed: 1, numRuns: 500 },
  );
});

it('loses only the line that is broken, wherever it breaks off', () => {
  fc.assert(
    fc.property(question, question, fc.nat(), (broken, whole, position) => {
      const line = JSON.stringify(broken);
      const reply = `${line.slice(0, position % line.length)}\n${JSON.stringify(whole)}`;
      expect(scan(reply)).toEqual([whole]);
    }),
    { seed: 2, numRuns: 500 },
  );
});

it('yields a question at its closing brace', () => {
  const scanner = new ObjectScanner();
  expect([...scanner.push('{"questions": [{"text": "A?"')]).toEqual([]);
  expect([...scanner.push('}')]).toEqual([{ text: 'A?' }]);
});

it('keeps a wrapper’s "ready"', () => {
  expect(scan('{"ready": true, "questions": [{"text": "A?"}]}')).toEqual([
    { ready: true },
    { text: 'A?' },
  ]);
});

it.each(['{', '{"text":1,"a":', '"', '{"a":[', '\\'])('recovers after a flood of %s', (unit) => {
  expect(scan(unit.repeat(200_000 / unit.length), '\n{"text":"A?"}')).toEqual([{ text: 'A?' }]);
});
