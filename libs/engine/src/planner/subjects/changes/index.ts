import type { Subject } from '../../subject';
import bug from './bug';
import migration from './migration';

export const CHANGES: Subject[] = [bug, migration];
