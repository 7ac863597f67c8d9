import { readdirSync, readFileSync } from 'node:fs';
import { validate } from '@askfirst/protocol';
import * as Type from 'typebox/type';
import { createPlanner } from '.';
import { CATALOGUE, pattern, splitPhrases } from './catalogue';
import { checkSubjects } from './subject';

const SUBJECTS = CATALOGUE.subjects;
const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');

const decisions = SUBJECTS.flatMap((subject) => subject.decisions);

test('every subject fits the schema', () => {
  expect(checkSubjects(SUBJECTS, [])).toBe(SUBJECTS);
});

test('every subject asks questions, gives reasons and offers real choices', () => {
  expect(decisions.filter(({ text }) => !/^[A-Z].*\?/.test(text))).toEqual([]);
  expect(decisions.filter(({ why }) => !/^[A-Z0-9].*\.$/.test(why))).toEqual([]);
  expect(decisions.filter(({ options }) => options.length === 1)).toEqual([]);
});

test('a task can reach every subject', async () => {
  const planner = createPlanner();
  const unreached: string[] = [];
  for (const { name, role, raisedBy, hintedBy, when, decisions: own } of SUBJECTS) {
    if (role === 'stack' || role === 'fallback') continue;
    const tasks = splitPhrases(raisedBy ?? hintedBy).flatMap((phrase) =>
      (role === 'edit'
        ? [`${phrase} it as needed in sumUp()`, `Add a ${phrase} as needed in sumUp()`]
        : [phrase, `An app with ${phrase}`]
      ).map((task) => `${task} ${splitPhrases(when)[0]}`.replaceAll('*', '')),
    );
    const isAsked = async (taskDescription) =>
      (await planner.plan({ taskDescription })).questions.some(({ topic }) =>
        own.some((one) => topic!.startsWith(one.topic)),
      );
    while (tasks.length > 0 && !(await isAsked(tasks[0]))) tasks.shift();
    if (tasks.length === 0) unreached.push(name);
  }
  expect(unreached).toEqual([]);
});

test('no released topic is gone, since decisions files store them', () => {
  const topics = new Set(decisions.map(({ topic }) => topic));
  const released = read('../../catalogue/released-topics.txt').trim().split(/\r?\n/);
  expect(released.length).toBeGreaterThan(1000);
  expect(released.filter((topic) => !topics.has(topic))).toEqual([]);
});

test('the word tables fit their schema, and every pattern compiles', () => {
  const Text = Type.String({ minLength: 1 });
  const Table = Type.Record(Type.String(), Text);
  const Technology = Type.Object(
    { topic: Text, askedAs: Text, bearsOn: Type.Optional(Text), values: Table },
    { additionalProperties: false },
  );
  const Tables = Type.Object({
    technologies: Type.Array(Technology),
    synonyms: Type.Array(Text),
    words: Table,
    patterns: Type.Record(Type.String(), Type.Array(Text)),
  });
  expect(() => validate(Tables, CATALOGUE)).not.toThrow();
  for (const name of Object.keys(CATALOGUE.patterns)) expect(pattern(name).test('')).toBe(false);
});

test('the word lists are those that the planner reads', () => {
  const source = readdirSync(new URL('.', import.meta.url))
    .filter((file) => !file.endsWith('.test.ts'))
    .map(read)
    .join('');
  const used = Array.from(source.matchAll(/(?:[lL]isted|\.is)\('([\w-]+)'/g), (match) => match[1]);
  expect(used.filter((name) => !(name in CATALOGUE.words))).toEqual([]);
  expect(Object.keys(CATALOGUE.words).filter((name) => !source.includes(`'${name}'`))).toEqual([]);
});
