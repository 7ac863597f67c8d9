import type { Subject } from '../../subject';
import database from './database';
import hosting from './hosting';
import language from './language';
import webFramework from './web-framework';

export const STACK: Subject[] = [database, hosting, language, webFramework];
