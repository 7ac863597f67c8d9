import { at, keys, parseJson } from '../formats';
import { matchDependencies } from '../signs/match';
import { PHP_SIGNS } from '../signs/php';
import type { Manifest } from './types';

export const PHP_MANIFESTS: Manifest[] = [
  {
    paths: ['composer.json'],
    async read(text) {
      const json = await parseJson(text);
      const packages = (section: string): string[] => keys(at(json, section));
      return { clues: matchDependencies(PHP_SIGNS, packages('require'), packages('require-dev')) };
    },
  },
];
