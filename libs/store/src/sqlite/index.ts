export { copyFile, isDamaged, salvageFile } from './maintenance';
export { openSqlite } from './open';
