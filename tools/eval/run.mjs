// `npm run eval -- CASES.jsonl [OUT]`: asks the configured engine about each task, for scoring.
import { openSync, statSync, writeSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT } from '../workspace/projects.mjs';
import { readCases } from './cases.mjs';

const DEFAULT_OUT = 'eval-outputs.jsonl';

/**
 * npm runs a script in the checkout's root, but paths are meant from where the person is.
 * @param {string} path
 * @returns {string}
 */
const fromCaller = (path) => resolve(process.env.INIT_CWD ?? '.', path);

/**
 * @param {string} casesPath
 * @param {string} outPath
 * @returns {Promise<void>}
 */
async function evaluate(casesPath, outPath) {
  const cases = readCases(casesPath);
  const [source, target] = [statSync(casesPath), statSync(outPath, { throwIfNoEntry: false })];
  if (source.dev === target?.dev && source.ino === target.ino) {
    throw new Error(`${outPath} is the cases file; name another file for the outputs`);
  }

  /** @type {typeof import('@askfirst/runtime')} */
  const runtime = await import(pathToFileURL(join(ROOT, 'dist/libs/runtime/index.js')).href);
  const engine = await runtime.createConfiguredEngine(runtime.loadSettings());

  // A line at a time, so that a long run that is stopped keeps what it has paid for.
  const out = openSync(outPath, 'w');
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const { id, task } of cases) {
    const round = await engine.generate({ taskDescription: task }).catch((error) => {
      throw new Error(`case ${id}: ${error.message}`, { cause: error });
    });
    const questions = round.questions.map(({ text, options }) => ({ text, options }));
    writeSync(
      out,
      `${JSON.stringify({ id, questions, engine: round.engine, warnings: round.warnings })}\n`,
    );
    for (const warning of round.warnings) console.error(`case ${id}: ${warning}`);
    counts.set(round.engine, (counts.get(round.engine) ?? 0) + 1);
  }
  // A model that fails falls back to the planner, and the score would then be a mixture.
  const byEngine = [...counts].map(([name, count]) => `${name}: ${count}`).join(', ');
  console.log(`Wrote ${outPath} (${byEngine})`);
}

const [casesPath, outPath = DEFAULT_OUT, ...extra] = process.argv.slice(2);
if (casesPath === undefined || extra.length > 0) {
  console.error('usage: npm run eval -- CASES.jsonl [OUT]');
  process.exitCode = 2;
} else {
  await evaluate(fromCaller(casesPath), fromCaller(outPath)).catch((error) => {
    console.error(`askfirst: ${error.message}`);
    process.exitCode = 1;
  });
}
