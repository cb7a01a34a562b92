export { checkBackup } from './check-backup.ts';
export { afterRestore, beforeRestore } from './restore-sql.ts';
