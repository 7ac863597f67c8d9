import type { Subject } from '../../subject';
import booking from './booking';

export const PRODUCTS: Subject[] = [booking];
