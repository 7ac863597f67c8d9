import { existsSync, writeFileSync } from 'node:fs';
import { isIP } from 'node:net';
import { dirname } from 'node:path';
import { makeFolder } from '@askfirst/files';
import { loadCertificateSettings } from '@askfirst/runtime';
import { generate } from 'selfsigned';
import { type JsonFlag, printResult } from '../output';

function writeNew(file: string, content: string, mode: number): void {
  makeFolder(dirname(file));
  writeFileSync(file, content, { flag: 'wx', mode });
}

export async function cert(flags: JsonFlag): Promise<void> {
  const { sslKeyPath, sslCertPath, host, serverUrl } = loadCertificateSettings();
  const existing = [sslKeyPath, sslCertPath].filter((file) => existsSync(file));
  if (existing.length > 0)
    throw new Error(`Remove ${existing.join(' and ')} first; nothing was changed`);

  const publicName = serverUrl ? new URL(serverUrl).hostname.replace(/^\[|\]$/g, '') : host;
  const names = [...new Set(['localhost', '127.0.0.1', '::1', host, publicName])];
  const pair = await generate([{ name: 'commonName', value: 'localhost' }], {
    algorithm: 'sha256',
    extensions: [
      { name: 'basicConstraints', cA: false },
      { name: 'extKeyUsage', serverAuth: true },
      {
        name: 'subjectAltName',
        altNames: names.map((name) =>
          isIP(name) ? { type: 7, ip: name } : { type: 2, value: name },
        ),
      },
    ],
  });
  writeNew(sslKeyPath, pair.private, 0o600);
  writeNew(sslCertPath, pair.cert, 0o644);
  printResult(
    flags,
    { key: sslKeyPath, certificate: sslCertPath, names },
    `Wrote ${sslKeyPath} and ${sslCertPath}, valid for a year for ${names.join(', ')}.`,
  );
}
