import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT } from '../workspace/projects.mjs';

/** @type {(name: string) => Promise<any>} */
const built = (name) => import(pathToFileURL(join(ROOT, 'dist/libs', name, 'index.js')).href);

/** @type {(head: string[], rows: string[][]) => string} */
const table = (head, rows) =>
  [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');

/** @type {(...command: string[]) => string} */
const helpOf = (...command) =>
  execFileSync(process.execPath, [join(ROOT, 'dist/index.js'), ...command, '--help'], {
    encoding: 'utf8',
  });

/** @type {(text: string) => string} */
const fenced = (text) => `\`\`\`text\n${text}\`\`\``;

/**
 * @typedef {{ type: string, description?: string, enum?: string[], items?: Schema,
 *   properties?: Record<string, Schema>, required?: string[] }} Schema
 * @param {Schema} schema
 * @param {string} prefix
 * @returns {string[][]}
 */
function argumentRows({ properties = {}, required = [] }, prefix = '') {
  return Object.entries(properties).flatMap(
    ([name, { type, items, description = '', ...more }]) => [
      [
        `\`${prefix}${name}${required.includes(name) ? '' : '?'}\``,
        more.enum?.join(', ') ?? (items ? `${items.type}[]` : type),
        description,
      ],
      ...(items ? argumentRows(items, `${prefix}${name}[].`) : []),
    ],
  );
}

/** @returns {Promise<string>} */
async function tools() {
  /** @type {{ name: string, description: string, inputSchema: Schema }[]} */
  const listed = (await built('mcp-tools')).listTools();
  return listed
    .flatMap(({ name, description, inputSchema }) => [
      `### \`${name}\``,
      description,
      table(['Argument', 'Type', ''], argumentRows(inputSchema)),
    ])
    .join('\n\n');
}

/** @returns {Promise<string>} */
async function settings() {
  const { COMMON, PROXY, REMOTE, SERVER } = await built('runtime');
  /** @type {(definitions: Record<string, { name: string, default?: string, meaning: string }>) => string} */
  const toTable = (definitions) =>
    table(
      ['Name', 'Default', 'Meaning'],
      Object.values(definitions).map((one) => [
        `\`${one.name}\``,
        one.default ? `\`${one.default}\`` : '',
        one.meaning,
      ]),
    );
  return [
    '## Every program',
    toTable({ ...COMMON, ...PROXY }),
    '## The CLI and the stdio server',
    toTable(REMOTE),
    '## The API',
    toTable(SERVER),
  ].join('\n\n');
}

/** @returns {Promise<string>} */
async function commands() {
  const names = [...helpOf().matchAll(/^ {2}(\w+) \[options\]/gm)].map(([, name = '']) => name);
  return names.flatMap((name) => [`### \`${name}\``, fenced(helpOf(name))]).join('\n\n');
}

/** Each page's generated part, from the definitions that the built programs run on. */
export const REFERENCES = {
  'docs/mcp.md': tools,
  'docs/settings.md': settings,
  'docs/cli.md': commands,
};
