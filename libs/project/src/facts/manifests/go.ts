import { captureByLine } from '../formats';
import { GO_SIGNS } from '../signs/go';
import { matchSigns } from '../signs/match';
import { type Manifest, withMembers } from './types';

/** The lines of one directive, whether each stands alone or they share a block. */
function directive(text: string, name: string): string[] {
  const found: string[] = [];
  let block: string | undefined;
  for (const line of captureByLine(text, /^(?!\/\/)(.+)/)) {
    const [, verb, rest = ''] = /^(\w+)\s*(.*)/.exec(line) ?? [];
    if (line.startsWith(')')) block = undefined;
    else if (block === name) found.push(line);
    else if (!block && rest.startsWith('(')) block = verb;
    else if (!block && verb === name) found.push(rest);
  }
  return found;
}

function firstWord(line: string): string {
  return /[^\s"]+/.exec(line)?.[0] ?? '';
}

export const GO_MANIFESTS: Manifest[] = [
  {
    paths: ['go.mod'],
    read(text) {
      const modules = directive(text, 'require')
        .filter((line) => !/\/\/\s*indirect\b/.test(line))
        .map((line) => firstWord(line).replace(/\/v\d+$/, ''));
      return { clues: matchSigns(GO_SIGNS, modules) };
    },
  },
  {
    paths: ['go.work'],
    read: (text) => withMembers([], directive(text, 'use').map(firstWord), 'Go workspace'),
  },
];
