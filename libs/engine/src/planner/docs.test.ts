import { readFileSync } from 'node:fs';
import { createPlanner } from '.';

const PAGE = readFileSync(new URL('../../../../docs/questions.md', import.meta.url), 'utf8');
const blocks = (language) =>
  Array.from(
    PAGE.matchAll(new RegExp(`\`\`\`${language}\n([^\`]*)\`\`\``, 'g')),
    (match) => match[1],
  );

function render({ text, options, recommended }, index) {
  const offered = options.map((option) => (option === recommended ? `${option} *` : option));
  return `${index + 1}. ${text}\n${offered.length > 0 ? `   ${offered.join(' | ')}\n` : ''}`;
}

test("the manual's five examples are what the planner asks today", async () => {
  expect(blocks('text')).toHaveLength(5);
  for (const example of blocks('text')) {
    const taskDescription = example.split('\n')[0].slice('> '.length);
    const { questions } = await createPlanner().plan({ taskDescription });
    expect(example).toBe(`> ${taskDescription}\n${questions.map(render).join('')}`);
  }
});

test("the manual's own subject is accepted and asked", async () => {
  const planner = createPlanner([JSON.parse(blocks('json')[0])]);
  const { questions } = await planner.plan({ taskDescription: 'An app for beekeepers' });
  expect(questions[0].text).toBe('What is recorded when a hive is inspected?');
});
