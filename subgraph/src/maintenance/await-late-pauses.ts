import { setTimeout as sleep } from 'node:timers/promises';
import type { Platform } from '../platform/platform.ts';
import type { Outage } from '../platform/safe-mode.ts';
import { isAnotherSilent } from '../record/gaps/running-process.store.ts';

const LOOK_EVERY_MS = 100;
/** Processes leave an outage at different moments, so a heartbeat from just before this one left it counts too. */
const HEAD_START_MS = 1000;

/**
 * Another process may hold a pause from the outage, which it stores before its next heartbeat. This resolves once
 * every other process has had one, or has had long enough. A new outage ends it too.
 */
export async function awaitLatePauses(platform: Platform, ownId: string, { from, until }: Outage) {
  const { config, database, log, safeMode } = platform;
  const since = Math.max(from.getTime(), until.getTime() - HEAD_START_MS);
  const givesUpAt = performance.now() + config.intervals.latePausesMs;
  try {
    while (await safeMode.guard(() => isAnotherSilent(database.unguarded, ownId, Date.now() - since))) {
      if (performance.now() >= givesUpAt)
        return log.warn(
          'Another process has not come back from the outage. Any pause that it holds is not known here',
        );
      await sleep(LOOK_EVERY_MS);
    }
  } catch (error) {
    if (!safeMode.active) log.warn({ err: error }, "The other processes' heartbeats could not be read");
  }
}
