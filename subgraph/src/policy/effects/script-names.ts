import type { Effect } from './parts.ts';
import { destroys, publishes, unusual } from './program.ts';

const word = (names: string) => new RegExp(`(?:^| )(?:${names})(?: |$)`);

const SHIPS = word('(?:re)?deploy|(?:un)?publish|release|ship|upload|push|rollout|promote');
const DELETES = word(
  'destroy|drop|dropdb|wipe|nuke|purge|teardown|truncate|(?:db|database) (?:reset|clean|clear)|reset ?(?:db|database)|(?:clean|clear|rm|remove) (?:db|database|data)',
);
const RISKY = word(
  'reset|delete|rm|remove|down|migrate|seed|rollback|flush|uninstall|prod|production|apply|provision|restore|send',
);
/** `test:deploy` and `deploy.test.ts` check a deployment, while `deploy:test` makes one. */
const ONLY_CHECKS =
  /^(?:tests?|spec|check|lint)(?: |$)| (?:check|lint|notes|dry run|(?:test|spec) [a-z]{2,3})$/;
/** To a build, "release" and "production" are kinds of output. */
const BUILDS = /^(?:build|assemble|bundle|compile)(?: |$)/;

/** What the name of one of the project's own scripts, or of the task that it is given, gives away. */
export function effectOfScriptName(name: string): Effect | null {
  let words = name
    .replace(/(?<=[a-z])(?=[A-Z])/g, ' ')
    .toLowerCase()
    .replace(/[^a-z]+/g, ' ')
    .trim();
  if (!/ (?:and|then) /.test(words)) {
    if (ONLY_CHECKS.test(words)) return null;
    if (BUILDS.test(words)) words = words.replace(/ (?:release|prod|production)(?= |$)/g, '');
  }
  if (SHIPS.test(words)) return publishes('runs a script whose name says that it deploys or publishes');
  if (DELETES.test(words)) return destroys('runs a script whose name says that it deletes data');
  return RISKY.test(words) ? unusual('runs a script whose name says that it changes data') : null;
}
