// Takes docs/inbox.png from the built program. With a folder as its argument, it writes there
// every card at every width in both themes instead. CHROMIUM names the browser.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { chromium } from 'playwright-core';
import { ensureBuilt } from '../workspace/prepare-checkout.mjs';
import { ROOT } from '../workspace/projects.mjs';
import { PLAN, SCENE } from './scene.mjs';

const LAUNCHER = join(ROOT, 'dist/index.js');
const SIZES = {
  wide: { width: 1120, height: 790 },
  popup: { width: 560, height: 720 },
  phone: { width: 375, height: 667 },
};

const [folder] = process.argv.slice(2);
const home = mkdtempSync(join(tmpdir(), 'askfirst-screenshot-'));
// SSH_CONNECTION keeps askfirst from opening a browser of its own.
const env = { HOME: home, ASKFIRST_HOME: join(home, 'data'), SSH_CONNECTION: 'none' };

/**
 * @param {string} project
 * @param {string} branch
 * @returns {string} Its folder.
 */
function createProject(project, branch) {
  const cwd = join(home, project);
  mkdirSync(join(cwd, '.git'), { recursive: true });
  writeFileSync(join(cwd, '.git/HEAD'), `ref: refs/heads/${branch}\n`);
  return cwd;
}

/** @returns {import('node:child_process').ChildProcess} The hook, as Claude Code runs it. */
function raisePlan() {
  const cwd = createProject(PLAN.project, PLAN.branch);
  const hook = spawn(process.execPath, [LAUNCHER, 'hook', 'claude-code'], { cwd, env });
  hook.stdin.end(
    JSON.stringify({
      session_id: 'screenshot',
      cwd,
      hook_event_name: 'PermissionRequest',
      tool_name: 'ExitPlanMode',
      tool_input: { plan: PLAN.plan },
    }),
  );
  return hook;
}

/**
 * @param {(typeof SCENE)[number]} part
 * @returns {Promise<Client>}
 */
async function startAgent({ project, branch, client: name, ask }) {
  const cwd = createProject(project, branch);
  const client = new Client({ name, version: '1' });
  const args = [LAUNCHER, 'mcp', '-t', '120'];
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args, cwd, env, stderr: 'ignore' }),
  );
  client
    .callTool({ name: 'ask_questions', arguments: ask }, { timeout: 120_000 })
    .catch(() => undefined);
  return client;
}

/**
 * @param {import('playwright-core').Page} page
 * @param {string} into
 * @returns {Promise<void>}
 */
async function shootAll(page, into) {
  for (const { project } of [PLAN, ...SCENE]) {
    await page.getByRole('button', { name: project }).click();
    for (const [size, viewport] of Object.entries(SIZES)) {
      await page.setViewportSize(viewport);
      for (const colorScheme of /** @type {const} */ (['light', 'dark'])) {
        await page.emulateMedia({ colorScheme });
        await page.screenshot({ path: join(into, `${project}-${size}-${colorScheme}.png`) });
      }
    }
  }
}

ensureBuilt();
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? '/usr/bin/chromium',
});
const server = spawn(process.execPath, [LAUNCHER, 'inbox', '--web'], { env });
/** @type {Client[]} */
const agents = [];
const hook = raisePlan();
try {
  const [link] = await once(server.stdout, 'data');
  const page = await browser.newPage({ viewport: SIZES.wide, deviceScaleFactor: folder ? 1 : 2 });
  await page.goto(String(link).trim());
  await page.getByRole('button', { name: PLAN.project }).waitFor();
  for (const part of SCENE) {
    agents.push(await startAgent(part));
    await page.getByRole('button', { name: part.project }).waitFor();
  }
  await page.locator('.card[aria-busy=false]').waitFor();
  await page.getByRole('radio', { name: 'Yes' }).check();
  await page.mouse.move(0, 0);
  await (folder ? shootAll(page, folder) : page.screenshot({ path: join(ROOT, 'docs/inbox.png') }));
} finally {
  hook.kill();
  server.kill();
  await Promise.all([browser.close(), ...agents.map((agent) => agent.close())]);
  rmSync(home, { recursive: true, force: true, maxRetries: 3 });
}
