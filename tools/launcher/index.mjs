#!/usr/bin/env node
// The askfirst command. It loads one app and nothing of the others.

const [first = ''] = process.argv.slice(2);

const PROGRAMS = new Map([
  ['http', 'api/main'],
  ['mcp', 'mcp/main'],
  ['hook', 'cli/hook/main'],
]);

/** @returns {string} */
function chooseApp() {
  const program = PROGRAMS.get(first);
  if (program) process.argv.splice(2, 1);
  return program ?? (/^(-t|--timeout(=|$))/.test(first) ? 'mcp/main' : 'cli/main');
}

await import(`./apps/${chooseApp()}.js`);
