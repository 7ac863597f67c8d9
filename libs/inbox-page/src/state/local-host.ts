// Once a local server ends, any program can listen on its port. So before each request the server
// must prove that it knows the page's secret, and the key that it then gets ends with its process.
import { get, set } from 'idb-keyval';

const STORED_AS = 'askfirst.secret';
const PATIENCE_MS = 15_000;
const HMAC = { name: 'HMAC', hash: 'SHA-256' };

/** The secret, and the sign-in that it came with. Another tab's sign-in replaces both. */
let held: { signIn: string; secret: CryptoKey | undefined } | undefined;

export class Stranger extends Error {}

/** The browser signs with it, but gives it to no script: a stranger's page would have this origin. */
export async function keepSecret(signIn: string, text: string): Promise<void> {
  const bytes = new TextEncoder().encode(text);
  const secret = await crypto.subtle.importKey('raw', bytes, HMAC, false, ['sign']);
  held = { signIn, secret };
  // Without IndexedDB, the sign-in lasts as long as this tab.
  await set(STORED_AS, secret).catch(() => undefined);
}

export async function secretOf(signIn: string): Promise<CryptoKey | undefined> {
  if (held?.signIn !== signIn) {
    held = { signIn, secret: await get<CryptoKey>(STORED_AS).catch(() => undefined) };
  }
  return held.secret;
}

async function sign(secret: CryptoKey, text: string): Promise<string> {
  const bytes = await crypto.subtle.sign(HMAC, secret, new TextEncoder().encode(text));
  return Array.from(new Uint8Array(bytes), (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** The key of the process that serves the page now. */
export async function keyOfProvenHost(secret: CryptoKey): Promise<string> {
  const challenge = crypto.randomUUID();
  const response = await fetch(`${location.pathname}/host/${challenge}`, {
    redirect: 'manual',
    signal: AbortSignal.timeout(PATIENCE_MS),
  });
  const { serverId, proof } = (await response.json().catch(() => undefined)) ?? {};
  if (proof === (await sign(secret, `proof ${serverId} ${challenge}`))) {
    return sign(secret, `key ${serverId}`);
  }
  throw new Stranger('Another program has this address now, so do not reload');
}
