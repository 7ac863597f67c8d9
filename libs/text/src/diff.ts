export interface DiffLine {
  kind: 'added' | 'removed' | 'header' | 'context';
  text: string;
}

const HUNK = /^@@ -\d+(?:,(\d+))? \+\d+(?:,(\d+))? @@/;
const KINDS: Record<string, DiffLine['kind']> = { '+': 'added', '-': 'removed' };

/** Whether the names of two files start here, rather than a removed `-- x` and an added `++ y`. */
function namesFiles(lines: string[], position: number): boolean {
  const [before = '', after = '', next = ''] = lines.slice(position, position + 3);
  if (!before.startsWith('--- ') || !after.startsWith('+++ ')) return false;
  return next.startsWith('@@') || /^--- (?:a\/|\/dev\/null)/.test(before);
}

export function readDiff(diff: string): DiffLine[] {
  const lines = diff.split('\n');
  let leftInHunk = 0;
  let headerEnd = 0;
  return lines.map((text, position) => {
    if (/^(?:@@|diff |index )/.test(text)) {
      const [hunk, removed = 1, added = 1] = HUNK.exec(text) ?? [];
      leftInHunk = hunk ? Number(removed) + Number(added) : 0;
      return { kind: 'header', text };
    }
    if (leftInHunk <= 0 && namesFiles(lines, position)) headerEnd = position + 2;
    if (position < headerEnd) return { kind: 'header', text };
    const kind = KINDS[text.charAt(0)] ?? 'context';
    // A line of context counts on both sides, and "\ No newline at end of file" on neither.
    if (!text.startsWith('\\')) leftInHunk -= kind === 'context' ? 2 : 1;
    return { kind, text };
  });
}
