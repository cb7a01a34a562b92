import 'reflect-metadata';

export { migrateDatabase } from './migrate.ts';
export { issueRecoveryToken } from './access/sign-in/issue-recovery.ts';
export { loadConfig, type Config } from './platform/config.ts';
export { withDeadline } from './platform/deadline.ts';
export { DRAIN_DEADLINE_MS } from './platform/drain.ts';
export { StartupError } from './platform/errors.ts';
export type { Intervals } from './platform/intervals.ts';
export { KEEP_NO_JOBS, QUEUES, type JobData } from './platform/queues.ts';
export { startHealthServer, startServer } from './server/server.ts';
export { startServices, type Services } from './services.ts';
export { startProvenServices } from './start-proven.ts';
export { prune } from './maintenance/prune.ts';
export { recover } from './maintenance/recovery.ts';
export { sweep } from './maintenance/sweep.ts';
