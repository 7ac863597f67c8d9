import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { App } from '@askfirst/http';
import { VERSION } from '@askfirst/protocol';
import swagger from '@fastify/swagger';
import swaggerUi from '@fastify/swagger-ui';

/** The build puts them beside the bundle. */
const PAGE_FILES = fileURLToPath(new URL('swagger-ui', import.meta.url));

const DOCS_POLICY =
  "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'; frame-ancestors 'none'";

/** Describes the routes that are added after it, at `/openapi.json` and `/docs`. */
export async function describeRoutes(app: App): Promise<void> {
  await app.register(swagger, {
    openapi: {
      openapi: '3.1.0',
      info: {
        title: 'askfirst',
        version: VERSION,
        description: "Turns a task into questions, and puts any agent's questions to a person.",
      },
      components: {
        securitySchemes: {
          agentKey: { type: 'http', scheme: 'bearer', description: 'MCP_API_KEY' },
          inboxKey: { type: 'http', scheme: 'bearer', description: 'ASKFIRST_INBOX_KEY' },
        },
      },
    },
  });
  await app.register(swaggerUi, {
    routePrefix: '/docs',
    // Relative addresses, for the page's files and for "Try it out", hold under a proxy's path prefix.
    indexPrefix: '.',
    transformSpecification: (document) => ({ ...document, servers: [{ url: '..' }] }),
    baseDir: PAGE_FILES,
    logo: { type: 'image/svg+xml', content: await readFile(join(PAGE_FILES, 'logo.svg')) },
    theme: { title: 'askfirst API' },
    staticCSP: DOCS_POLICY,
  });
  app.get('/openapi.json', { schema: { hide: true } }, () => app.swagger());
}
