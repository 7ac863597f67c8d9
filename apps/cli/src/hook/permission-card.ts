// A permission as a card: all that the tool would be given, and where.
import { readFile, stat } from 'node:fs/promises';
import { relative, resolve } from 'node:path';
import type { FileEdit, PermissionRequest } from '@askfirst/agents';
import type { Ask } from '@askfirst/protocol';
import { createTwoFilesPatch, FILE_HEADERS_ONLY } from 'diff';

const LARGEST_COMPARED_BYTES = 1024 * 1024;
const DIFF_MS = 2000;
/** Short and plain enough to stand whole in a heading. */
const FITS_HEADING = /^[!-_a-~]([ -_a-~]{0,58}[!-_a-~])?$/;

/** No run of backticks in the text can close it. */
function fenced(text: string, language = ''): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, { length }) => Math.max(most, length), 2);
  const fence = '`'.repeat(longest + 1);
  return `${fence}${language}\n${text}\n${fence}`;
}

/** Undefined for a file that is there, but cannot be shown as text. */
async function readCurrent(file: string): Promise<string | undefined> {
  const stats = await stat(file).catch(() => undefined);
  if (!stats) return '';
  if (!stats.isFile() || stats.size > LARGEST_COMPARED_BYTES) return undefined;
  return readFile(file, 'utf8').catch(() => undefined);
}

async function describeEdit({ path, before, after }: FileEdit, cwd: string): Promise<string[]> {
  const current = before ?? (await readCurrent(resolve(cwd, path)));
  // A passage keeps all its lines, since the tool finds it by them.
  const options = {
    context: before === undefined ? 3 : Infinity,
    timeout: DIFF_MS,
    headerOptions: FILE_HEADERS_ONLY,
  };
  const [from, to] = before === undefined ? [current, after] : [`${before}\n`, `${after}\n`];
  const patch =
    from === undefined
      ? undefined
      : createTwoFilesPatch('before', 'after', from, to, undefined, undefined, options);
  const file = ['File:', fenced(path)];
  if (patch !== undefined)
    return [...file, fenced(patch.slice(patch.indexOf('\n@@') + 1).replace(/\n$/, ''), 'diff')];
  const replaced =
    before === undefined
      ? ['Its whole content becomes:']
      : ['This passage:', fenced(before), 'becomes:'];
  return [...file, ...replaced, fenced(after)];
}

function headingOf({ tool, command, edit, diff }: PermissionRequest, cwd: string): string {
  const named = (name: string, otherwise: string): string =>
    FITS_HEADING.test(name) ? `\`${name}\`` : otherwise;
  if (command !== undefined) return `Run ${named(command, 'this command')}?`;
  if (edit) return `Change ${named(relative(cwd, resolve(cwd, edit.path)), 'this file')}?`;
  return diff === undefined ? `Use ${named(tool, 'this tool')}?` : 'Make this change?';
}

export async function describePermission(request: PermissionRequest, cwd: string): Promise<Ask> {
  const { tool, input, command, diff, edit, folder = '', shows = [] } = request;
  const rest = Object.entries(input as object).filter(([name]) => !shows.includes(name));
  const blocks = [
    ...(command === undefined ? [] : [fenced(command, 'sh')]),
    ...(diff === undefined ? [] : [fenced(diff, 'diff')]),
    ...(edit ? await describeEdit(edit, cwd) : []),
    'In the folder:',
    fenced(resolve(cwd, folder)),
    ...(shows.length === 0 ? ['The tool:', fenced(tool)] : []),
    ...(rest.length > 0
      ? [
          'With these arguments, as the agent wrote them:',
          fenced(JSON.stringify(Object.fromEntries(rest), null, 2), 'json'),
        ]
      : []),
  ];
  return {
    questions: [{ text: headingOf(request, cwd), details: blocks.join('\n\n'), kind: 'confirm' }],
    permission: { tool, input },
  };
}
