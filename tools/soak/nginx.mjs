import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../workspace/projects.mjs';
import { testing } from './testing.mjs';

/**
 * The manual's own lines, so that they are what is tested, moved to loopback and without TLS.
 * @param {number} port
 * @param {string[]} replicaUrls
 * @returns {string}
 */
function linesOfTheManual(port, replicaUrls) {
  const manual = readFileSync(join(ROOT, 'docs/deploying.md'), 'utf8');
  const lines = /```nginx\n([^`]+)```/.exec(manual)?.[1] ?? '';
  const hosts = replicaUrls.map((url) => new URL(url).host);
  const moved = lines
    .replace(/replica(\d):3000/g, (_, number) => `${hosts[number - 1]}`)
    .replace('listen 443 ssl', `listen 127.0.0.1:${port}`)
    .replace(/^ *ssl_.*$/gm, '');
  if (/^ *(listen|server) (?!127\.0\.0\.1:|\{)/m.test(moved) || !moved.includes('listen')) {
    throw new Error('The nginx lines of docs/deploying.md name an address that is not on loopback');
  }
  return moved;
}

/**
 * @param {string[]} replicaUrls
 * @returns {Promise<string>} Its URL.
 */
export async function startNginx(replicaUrls) {
  const nginx = testing.findProgram('nginx', ['/usr/sbin']);
  if (!nginx) throw new Error('nginx is not installed');
  const port = await testing.freePort();
  const buffers = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'];
  const configuration = `
    daemon off; master_process off; pid nginx.pid;
    events { worker_connections 8192; }
    http {
      access_log off;
      ${buffers.map((name) => `${name}_temp_path ${name};`).join(' ')}
      ${linesOfTheManual(port, replicaUrls)}
    }`;
  const sandbox = testing.createSandbox({}, { 'nginx.conf': configuration });
  const args = ['-p', sandbox.cwd, '-c', 'nginx.conf', '-e', 'stderr'];
  const { child, output } = testing.startProgram(sandbox, nginx, args);
  const url = `http://127.0.0.1:${port}`;
  await testing.until(() => {
    if (child.exitCode !== null) throw new Error(`nginx exited: ${output.stderr}`);
    return fetch(`${url}/health`).catch(() => undefined);
  }, 'nginx');
  return url;
}
