export { copyFile, countSessions, isDamaged, isEmpty, salvageFile } from './maintenance';
export { openSqlite } from './open';
