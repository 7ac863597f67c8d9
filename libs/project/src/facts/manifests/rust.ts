import { at, fields, parseToml, strings } from '../formats';
import { matchSigns } from '../signs/match';
import { RUST_SIGNS } from '../signs/rust';
import { type Manifest, withMembers } from './types';

export const RUST_MANIFESTS: Manifest[] = [
  {
    paths: ['Cargo.toml'],
    async read(text) {
      const toml = await parseToml(text);
      const crates = [
        at(toml, 'dependencies'),
        at(toml, 'dev-dependencies'),
        at(toml, 'workspace', 'dependencies'),
      ]
        .flatMap((table) => Object.entries(fields(table)))
        .flatMap(([alias, details]) => {
          const [crate = alias] = strings(at(details, 'package'));
          return [crate, ...strings(at(details, 'features')).map((it) => `${crate}/${it}`)];
        });
      const members = strings(at(toml, 'workspace', 'members'));
      return withMembers(matchSigns(RUST_SIGNS, crates), members, 'Cargo workspace');
    },
  },
];
