import { existsSync, readFileSync } from 'node:fs';
import { createSecureContext } from 'node:tls';
import type { ServerOptions } from '@askfirst/http';
import { AskfirstError, messageOf } from '@askfirst/protocol';
import type { ServerSettings } from '@askfirst/runtime';

/** Never falls back to HTTP: whoever asked for HTTPS would send keys in the clear. */
export function readCertificate(settings: ServerSettings): ServerOptions['https'] {
  const { useHttps, sslKeyPath, sslCertPath } = settings;
  if (!(useHttps ?? (existsSync(sslKeyPath) && existsSync(sslCertPath)))) return undefined;
  try {
    const pair = { key: readFileSync(sslKeyPath), cert: readFileSync(sslCertPath) };
    createSecureContext(pair);
    return pair;
  } catch (error) {
    throw new AskfirstError(
      'bad_setting',
      `HTTPS needs a key at ${sslKeyPath} (SSL_KEY_PATH) and its certificate at ${sslCertPath} (SSL_CERT_PATH): ${messageOf(error)}. ` +
        'Run `npm run generate-cert` or `askfirst cert`, or set USE_HTTPS=false',
    );
  }
}
