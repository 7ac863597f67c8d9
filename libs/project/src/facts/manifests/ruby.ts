import { captureByLine } from '../formats';
import { matchSigns } from '../signs/match';
import { RUBY_SIGNS } from '../signs/ruby';
import type { Manifest } from './types';

/** Both files are Ruby programs, which are not run: only literal names are read. */
const GEM = /^(?:gem|\w+\.add_(?:runtime_|development_)?dependency)[\s(]+["']([\w.-]+)["']/;

export const RUBY_MANIFESTS: Manifest[] = [
  {
    paths: ['Gemfile', '*.gemspec'],
    read: (text) => ({ clues: matchSigns(RUBY_SIGNS, captureByLine(text, GEM)) }),
  },
];
