import { at, keys, parseJson } from '../formats';
import { matchSigns } from '../signs/match';
import { PHP_SIGNS } from '../signs/php';
import type { Manifest } from './types';

export const PHP_MANIFESTS: Manifest[] = [
  {
    paths: ['composer.json'],
    async read(text) {
      const json = await parseJson(text);
      const packages = [at(json, 'require'), at(json, 'require-dev')].flatMap(keys);
      return { clues: matchSigns(PHP_SIGNS, packages) };
    },
  },
];
