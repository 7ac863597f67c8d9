import type { Subject } from '../subject';
import { CHANGES } from './changes';
import { EDITS } from './edits';
import { FALLBACKS } from './fallbacks';
import { FEATURES } from './features';
import { JOBS } from './jobs';
import { PLATFORMS } from './platforms';
import { PRODUCTS } from './products';
import { STACK } from './stack';

export const SUBJECTS: Subject[] = [
  ...CHANGES,
  ...EDITS,
  ...FALLBACKS,
  ...FEATURES,
  ...JOBS,
  ...PLATFORMS,
  ...PRODUCTS,
  ...STACK,
];
