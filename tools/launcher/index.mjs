#!/usr/bin/env node
// The askfirst command. It loads one app and nothing of the others.

const [first = ''] = process.argv.slice(2);

/** @returns {string} */
function chooseApp() {
  if (first === 'http' || first === 'mcp') {
    process.argv.splice(2, 1);
    return first === 'http' ? 'api' : 'mcp';
  }
  return /^(-t|--timeout(=|$))/.test(first) ? 'mcp' : 'cli';
}

await import(`./apps/${chooseApp()}/main.js`);
