import { at, fields, parseYaml, strings, values } from '../formats';
import { roleOf } from '../folder-roles';
import { IMAGE_SIGNS } from '../signs/files';
import { matchSigns } from '../signs/match';
import type { Manifest } from './types';

/** Without registry, owner or tag. A variable stands for its default. */
function imageName(image: string): string {
  const path = image.replace(/\$\{\w+:?-([^${}]*)\}/g, '$1').replace('mssql/', 'mssql-');
  return path.slice(path.lastIndexOf('/') + 1).split(/[:@]/, 1)[0] ?? '';
}

/** A service with a profile starts only on request, and a database named `shop_test` is for tests. */
function isPartOfProduct(name: string, service: unknown): boolean {
  const environment = at(service, 'environment');
  const settings = [
    ...strings(environment),
    ...Object.entries(fields(environment)).map(([key, value]) => `${key}=${strings(value).join()}`),
  ];
  const holdsTestData = settings.some((it) => /^\w+_(?:DB|DATABASE|USER)=.*[_-]test$/i.test(it));
  return roleOf(name) === 'product' && !at(service, 'profiles') && !holdsTestData;
}

export const COMPOSE_MANIFESTS: Manifest[] = [
  {
    paths: ['compose.yaml', 'compose.yml', 'docker-compose.yaml', 'docker-compose.yml'],
    async read(text) {
      const services = fields(at(await parseYaml(text), 'services'));
      const images = Object.entries(services)
        .filter(([name, service]) => isPartOfProduct(name, service))
        .flatMap(([, service]) => strings(at(service, 'image')).map(imageName));
      const clues = matchSigns(IMAGE_SIGNS, images);
      // Many databases and no program of its own: those that a library is tested against.
      const isForTests = clues.length > 2 && !values(services).some((it) => at(it, 'build'));
      return { clues: isForTests ? [] : clues };
    },
  },
];
