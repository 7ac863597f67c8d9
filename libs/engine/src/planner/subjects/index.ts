import type { Subject } from '../subject';
import { CHANGES } from './changes';
import { FALLBACKS } from './fallbacks';
import { FEATURES } from './features';
import { JOBS } from './jobs';
import { PLATFORMS } from './platforms';
import { PRODUCTS } from './products';
import { STACK } from './stack';

export const SUBJECTS: Subject[] = [
  ...CHANGES,
  ...FALLBACKS,
  ...FEATURES,
  ...JOBS,
  ...PLATFORMS,
  ...PRODUCTS,
  ...STACK,
];
