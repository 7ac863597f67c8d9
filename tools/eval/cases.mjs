import { readFileSync } from 'node:fs';

/** @typedef {{ id: string | number, task: string }} Case */

/**
 * @param {string} line
 * @param {string} place
 * @returns {Case}
 */
function parseCase(line, place) {
  let value;
  try {
    value = JSON.parse(line);
  } catch (error) {
    throw new Error(`${place} is not JSON`, { cause: error });
  }
  const { id, task } = value ?? {};
  if (typeof id !== 'string' && typeof id !== 'number') throw new Error(`${place} has no id`);
  if (typeof task !== 'string' || task.trim() === '') throw new Error(`${place} has no task`);
  return { id, task };
}

/**
 * Reads a JSON Lines file of `{id, task}`, all of it, so that no model call is spent on a bad file.
 * @param {string} path
 * @returns {Case[]}
 */
export function readCases(path) {
  /** @type {Map<Case['id'], Case>} */
  const cases = new Map();
  const lines = new TextDecoder().decode(readFileSync(path)).split('\n');
  for (const [index, line] of lines.entries()) {
    if (line.trim() === '') continue;
    const place = `${path}, line ${index + 1},`;
    const one = parseCase(line, place);
    if (cases.has(one.id)) throw new Error(`${place} repeats the id ${JSON.stringify(one.id)}`);
    cases.set(one.id, one);
  }
  if (cases.size === 0) throw new Error(`${path} holds no cases`);
  return [...cases.values()];
}
