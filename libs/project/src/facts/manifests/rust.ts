import { at, fields, parseToml, strings, values } from '../formats';
import { matchSigns } from '../signs/match';
import { RUST_SIGNS } from '../signs/rust';
import { type Manifest, withMembers } from './types';

/** What the default features turn on, however indirectly: `name` or `name/feature`. */
function onByDefault(toml: unknown): Set<string> {
  const enabled = new Set(['default']);
  for (const feature of enabled) {
    for (const it of strings(at(toml, 'features', feature))) {
      enabled.add(it.replace(/^dep:|\?/g, ''));
      // `name/feature` turns `name` on too, and `name?/feature` does not.
      if (/^[\w-]+\//.test(it)) enabled.add(it.slice(0, it.indexOf('/')));
    }
  }
  return enabled;
}

/** A crate and its features, from each place that describes it. */
function crateNames(alias: string, descriptions: unknown[]): string[] {
  const [crate = alias] = strings(descriptions.map((it) => at(it, 'package')));
  const features = descriptions.flatMap((it) => strings(at(it, 'features')));
  return [crate, ...features.map((feature) => `${crate}/${feature}`)];
}

function entriesOf(toml: unknown, table: string): [string, unknown][] {
  return [toml, ...values(at(toml, 'target'))].flatMap((it) =>
    Object.entries(fields(at(it, table))),
  );
}

export const RUST_MANIFESTS: Manifest[] = [
  {
    paths: ['Cargo.toml'],
    async read(text, source) {
      const toml = await parseToml(text);
      const root = (await source.tomlUpward('Cargo.toml')).find((it) => at(it, 'workspace'));
      const inherited = (alias: string, details: unknown): unknown =>
        at(details, 'workspace') && at(root, 'workspace', 'dependencies', alias);
      const enabled = onByDefault(toml);
      const shipped = entriesOf(toml, 'dependencies').filter(
        ([alias, details]) => at(details, 'optional') !== true || enabled.has(alias),
      );
      const aliases = new Set(shipped.map(([alias]) => alias));
      const clues = matchSigns(RUST_SIGNS, [
        ...shipped.flatMap(([alias, it]) => crateNames(alias, [it, inherited(alias, it)])),
        ...[...enabled].filter((it) => it.includes('/') && aliases.has(it.split('/', 1).join())),
      ]);

      const workspace = at(toml, 'workspace');
      const members = [
        ...strings(at(workspace, 'members')),
        ...strings(at(workspace, 'exclude')).map((folder) => `!${folder}`),
      ];
      const offered = entriesOf(workspace, 'dependencies').flatMap(([alias, it]) =>
        crateNames(alias, [it]),
      );
      return {
        ...withMembers(clues, members, 'Cargo workspace'),
        offered: matchSigns(RUST_SIGNS, offered),
        chooses: ['dependencies', 'dev-dependencies'].some((it) => entriesOf(toml, it).length > 0),
      };
    },
  },
];
