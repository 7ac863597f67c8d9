import { at, parseYaml, strings, values } from '../formats';
import { IMAGE_SIGNS } from '../signs/files';
import { matchSigns } from '../signs/match';
import type { Manifest } from './types';

export const COMPOSE_MANIFESTS: Manifest[] = [
  {
    paths: ['compose.yaml', 'compose.yml', 'docker-compose.yaml', 'docker-compose.yml'],
    async read(text) {
      const services = values(at(await parseYaml(text), 'services'));
      const images = strings(services.map((service) => at(service, 'image'))).flatMap((image) =>
        image.slice(image.lastIndexOf('/') + 1).split(/[:@]/, 1),
      );
      return { clues: matchSigns(IMAGE_SIGNS, images) };
    },
  },
];
