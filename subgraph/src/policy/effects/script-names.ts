import type { Effect } from './parts.ts';
import { publishes, unusual } from './program.ts';

const word = (names: string) => new RegExp(`(?:^|[^a-z])(?:${names})(?:[^a-z]|$)`, 'i');

const SHIPS = word('deploy|publish|release|ship|upload|push|rollout|promote');
const RISKY = word(
  'destroy|drop|wipe|nuke|purge|reset|delete|teardown|migrate|rollback|flush|uninstall|prod|production',
);
const ONLY_CHECKS = word('test|spec|check|lint|notes');

/** What the name of one of the project's own scripts, or of the task that it is given, gives away. */
export function effectOfScriptName(name: string): Effect | null {
  if (ONLY_CHECKS.test(name)) return null;
  if (SHIPS.test(name)) return publishes('runs a script whose name says that it deploys or publishes');
  return RISKY.test(name) ? unusual('runs a script whose name says that it changes data') : null;
}
