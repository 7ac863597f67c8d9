import type { Subject } from '../../subject';
import payments from './payments';

export const FEATURES: Subject[] = [payments];
