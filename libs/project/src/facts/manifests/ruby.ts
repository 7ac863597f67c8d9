// Both files are Ruby programs, which are not run: only literal names are read.
import { captureByLine } from '../formats';
import { matchDependencies } from '../signs/match';
import { RUBY_SIGNS } from '../signs/ruby';
import type { Manifest } from './types';

const GEM = /^gem[\s(]+["']([\w.-]+)["']/;
const RUNTIME_DEPENDENCY = /^\w+\.add_(?:runtime_)?dependency[\s(]+(?:["']|%q.)([\w.-]+)/;
const ANY_DEPENDENCY = /^\w+\.add_\w*dependency[\s(]+(?:["']|%q.)([\w.-]+)/;

const OPENS_BLOCK =
  /^(?:if|unless|case|begin|def|while)\b|=\s*(?:if|case|begin)\b|\bdo(?: *\|[^|]*\|)?$|\{$/;
const CONDITION = /(?:^|\s)(?:if|unless|case|install_if)\b|\boptional(?::| *=>) *true/;
const GROUP = /^group\b|\bgroups?(?::| *=>)/;
const SHIPPED_GROUP = /\b(?:default|production|assets|jekyll_plugins)\b/;

/** Whether a line puts its gem, or its block, into a side group or under a condition. */
function setsAside(line: string): boolean {
  return CONDITION.test(line) || (GROUP.test(line) && !SHIPPED_GROUP.test(line));
}

function shippedGems(lines: string[]): string[] {
  const gems: string[] = [];
  const blocksAside: boolean[] = [];
  for (const line of lines) {
    const isAside = blocksAside.at(-1) || setsAside(line);
    if (/^(?:end\b|\})/.test(line)) blocksAside.pop();
    else if (OPENS_BLOCK.test(line) && !/\bend$/.test(line)) blocksAside.push(isAside);
    else if (!isAside) gems.push(...captureByLine(line, GEM));
  }
  return gems;
}

export const RUBY_MANIFESTS: Manifest[] = [
  {
    paths: ['Gemfile'],
    read(text) {
      const code = text
        .replace(/^=begin[^]*?(?:^=end|(?![^]))|#(?!\{).*/gm, '')
        .replace(/,\s+/g, ', ');
      const lines = code.split('\n').map((line) => line.trim());
      // A gem's own needs are in its gemspec, and its Gemfile adds what developing it takes.
      const isOfAGem = lines.some((line) => /^gemspec\b/.test(line));
      const runsOn = isOfAGem ? [] : shippedGems(lines);
      return { clues: matchDependencies(RUBY_SIGNS, runsOn, captureByLine(code, GEM)) };
    },
  },
  {
    paths: ['*.gemspec'],
    read(text) {
      const runsOn = captureByLine(text, RUNTIME_DEPENDENCY);
      return { clues: matchDependencies(RUBY_SIGNS, runsOn, captureByLine(text, ANY_DEPENDENCY)) };
    },
  },
];
