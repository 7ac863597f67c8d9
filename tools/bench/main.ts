import { cpus } from 'node:os';
import { cleanUp } from '@askfirst/testing';
import { hookRows } from './hook';
import { TABLE_HEAD, toTableLine } from './row';
import { factsRows, scaleRows } from './scale';
import { inboxRows, searchRows } from './search';
import { sizeRows } from './size';
import { cliRows, stdioRows } from './start-up';
import { throughputRows } from './throughput';
import { remoteWakingRows, wakingRows } from './waking';

const GROUPS = {
  stdio: stdioRows,
  waking: wakingRows,
  remote: remoteWakingRows,
  throughput: throughputRows,
  scale: scaleRows,
  search: searchRows,
  inbox: inboxRows,
  facts: factsRows,
  cli: cliRows,
  hook: hookRows,
  size: sizeRows,
};

const chosen = process.argv.slice(2);
const groups = Object.entries(GROUPS).filter(
  ([name]) => chosen.length === 0 || chosen.includes(name),
);
if (groups.length < chosen.length) {
  console.error(`askfirst: the benchmark has ${Object.keys(GROUPS).join(', ')}`);
  process.exit(2);
}

console.log(
  `Node ${process.version}, ${process.platform}, ${cpus().length} × ${cpus()[0]?.model}\n\n${TABLE_HEAD}`,
);
for (const [, rows] of groups) {
  try {
    for await (const row of rows()) console.log(toTableLine(row));
  } finally {
    await cleanUp();
  }
}
