import { hash } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import type { App } from '@askfirst/http';

interface Page {
  html: string;
  gzipped: Buffer;
  headers: Record<string, string>;
}

const ICON =
  "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 24 24'><path fill='#4f46e5' d='M7 1h10a6 6 0 0 1 6 6v10a6 6 0 0 1-6 6H1V7a6 6 0 0 1 6-6z'/><path d='M9 9.3a3 3 0 1 1 4.5 2.6c-1 .6-1.5 1.1-1.5 2.1m0 3.5v0' fill='none' stroke='#fff' stroke-width='2.2' stroke-linecap='round'/></svg>";

/** The page is one document, so it opens in one request and its policy can name its code by digest. */
async function loadPage(isLocal: boolean): Promise<Page> {
  const { script, style } = await import('@askfirst/inbox-page');
  const html = `<!doctype html>
<html lang="en"${isLocal ? ' data-local' : ''}>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1, interactive-widget=resizes-content">
<title>askfirst</title>
<link rel="icon" href="data:image/svg+xml,${encodeURIComponent(ICON)}">
<style>${style}</style>
<noscript>The inbox needs JavaScript. In a terminal, run askfirst inbox.</noscript>
<script type="module">${script}</script>
`;
  const only = (code: string): string => `'sha256-${hash('sha256', code, 'base64')}'`;
  const policy = [
    "default-src 'none'",
    `script-src ${only(script)}`,
    `style-src ${only(style)}`,
    'img-src data: blob:',
    "connect-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
    "require-trusted-types-for 'script'",
  ];
  const headers = {
    'content-type': 'text/html; charset=utf-8',
    'content-security-policy': policy.join('; '),
    'referrer-policy': 'same-origin',
    'x-content-type-options': 'nosniff',
    'x-dns-prefetch-control': 'off',
    vary: 'accept-encoding',
  };
  return { html, gzipped: gzipSync(html), headers };
}

/**
 * Relative, as a proxy may add a prefix. But a browser at `/tools` would resolve that to `/inbox`,
 * so a prefix that is known is spelt out.
 */
function pageFromRoot(serverUrl: string | undefined): string {
  const isPrefixed = serverUrl !== undefined && new URL(serverUrl).pathname !== '/';
  return isPrefixed ? `${serverUrl.replace(/\/+$/, '')}/inbox` : 'inbox';
}

/** Needs no key: the page holds no question until it has signed in. */
export function pageRoute(app: App, isLocal: boolean, serverUrl?: string): void {
  let page: Promise<Page> | undefined;
  const schema = {
    summary: 'The inbox page',
    tags: ['people'],
    security: [],
    response: {
      200: { description: 'The page', content: { 'text/html': { schema: { type: 'string' } } } },
    },
  };
  app.get('/inbox', { schema }, async (request, reply) => {
    const { html, gzipped, headers } = await (page ??= loadPage(isLocal));
    reply.headers(headers);
    return /\bgzip\b/.test(request.headers['accept-encoding'] ?? '')
      ? reply.header('content-encoding', 'gzip').send(gzipped)
      : reply.send(html);
  });
  const hidden = { hide: true } as object;
  app.get('/inbox/', { schema: hidden }, (_request, reply) => reply.redirect('../inbox'));
  app.get('/', { schema: hidden }, (_request, reply) => reply.redirect(pageFromRoot(serverUrl)));
}
