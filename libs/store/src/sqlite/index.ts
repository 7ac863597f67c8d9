export { copyFile, countSessions, isDamaged, salvageFile } from './maintenance';
export { openSqlite } from './open';
