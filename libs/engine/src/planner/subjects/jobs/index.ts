import type { Subject } from '../../subject';
import cleanup from './cleanup';

export const JOBS: Subject[] = [cleanup];
