import { actorOf } from '../../callers/actor.type.ts';
import type { Reach } from '../../callers/caller.ts';
import type { Person } from '../../callers/person.ts';
import { assertStillHolds } from '../../callers/still-holds.ts';
import { recordActivity } from '../../record/activity/record-activity.ts';
import { hasAgent } from '../../settings/gated-agent.store.ts';
import { nameOfKey, type UnstoredPause } from '../../settings/unstored-pauses.ts';
import type { Queryable } from '../../platform/database/sql.ts';
import { notify } from '../../record/notifications/raise.ts';
import type { Transaction } from '../../platform/database/transaction.ts';
import { badInput, isCallersError, notFound } from '../../platform/errors.ts';
import { readName, readOptionalName } from '../../platform/input.ts';
import type { Platform } from '../../platform/platform.ts';
import { QUEUES } from '../../platform/queues.ts';
import { Turns } from '../../platform/turns.ts';
import type { PauseScope } from '../../policy/settings.ts';
import type { RefusalLog } from '../../record/refusals/refusal-log.ts';
import { lockPauses, lockSettings } from '../../settings/locks.ts';
import type { SettingsService } from '../../settings/settings.service.ts';
import { markAwaitingRelease } from '../../actions/holds/held-action-pauses.store.ts';
import { pauseOf, readPauseStatus, type PauseStatusService } from './pause-status.service.ts';
import type { ActivePause } from '../../settings/pause.entity.ts';
import type { Pause } from './pause.types.ts';
import type { NewRefusal } from '../../record/refusals/refusal.store.ts';
import { readRunStanding, recentMissionIds } from '../../settings/gated-run.store.ts';
import {
  deletePause,
  findPause,
  insertPause,
  readPauseTotals,
  readPauseVersion,
  renewPause,
  type PauseKey,
  type PauseTotals,
} from '../../settings/pause.store.ts';

export interface PauseTarget {
  scope: PauseScope;
  scopeId: string | null;
}

export function readScope(scope: PauseScope, id: string): PauseTarget {
  if (scope === 'PLATFORM' || scope === 'WORKSPACE') {
    throw badInput(
      `scope must be AGENT, MISSION or RUN. The ${scope.toLowerCase()} has mutations of its own.`,
    );
  }
  return { scope, scopeId: readName(id, 'id') };
}

const nameOf = ({ scope, scopeId }: PauseTarget) =>
  scopeId === null ? `the ${scope.toLowerCase()}` : `${scope.toLowerCase()} ${scopeId}`;

const LOGGED_AS = {
  PLATFORM: { rail: 'PLATFORM_STOP', reason: 'PLATFORM_STOPPED' },
  WORKSPACE: { rail: 'WORKSPACE_PAUSE', reason: 'WORKSPACE_PAUSED' },
} as const;

function finishedEntry(pause: ActivePause, { workspaceId, ...counts }: PauseTotals): NewRefusal {
  const { scope, scopeId } = pause;
  return {
    ...(scope === 'PLATFORM' || scope === 'WORKSPACE'
      ? LOGGED_AS[scope]
      : { rail: 'SCOPE_PAUSE', reason: 'SCOPE_PAUSED' }),
    workspaceId,
    outcome: 'REFUSE',
    agentId: scope === 'AGENT' ? scopeId : null,
    summary: `A pause of ${nameOf(pause)} ended after ${counts.seconds} s. It refused ${counts.refusedStarts} ${counts.refusedStarts === 1 ? 'start' : 'starts'}.`,
    requested: { pause: { scope, scopeId, ...counts } },
  };
}

/** A workspace's limit on narrower pauses that wait in memory. The workspace itself can always be paused. */
const MAX_UNSTORED = 1000;

const keyOf = (person: Person, target: PauseTarget): PauseKey => ({
  ...target,
  workspaceId: target.scope === 'PLATFORM' ? null : person.workspaceId,
});

/** A mistyped id would leave an owner believing that something had stopped. */
async function assertExists(database: Queryable, { workspaceId, scope, scopeId }: PauseKey): Promise<void> {
  if (workspaceId === null || scopeId === null) return;
  if (scope === 'AGENT' && !(await hasAgent(database, workspaceId, scopeId))) throw notFound('agent');
  if (scope === 'RUN' && !(await readRunStanding(database, workspaceId, scopeId))) throw notFound('run');
}

export class PauseService {
  /**
   * A pause that holds only here is stored by one attempt at a time, and only while it is still unstored. A second
   * attempt would count as pausing again, and undo a resume.
   */
  readonly #lateStores = new Turns(1);

  constructor(
    private readonly platform: Platform,
    private readonly settings: SettingsService,
    private readonly refusalLog: RefusalLog,
    private readonly status: PauseStatusService,
  ) {}

  async missions({ workspaceId }: Reach, id?: string | null): Promise<string[]> {
    return recentMissionIds(this.platform.database, workspaceId, readOptionalName(id, 'id'));
  }

  /** Pausing what is already paused changes nothing. A pause that cannot be stored holds in this process until it can. */
  async pause(person: Person, target: PauseTarget, typedReason?: string | null): Promise<Pause> {
    const reason = await this.platform.masking.note(typedReason, 'reason');
    const key = keyOf(person, target);
    const pause = { ...key, reason, pausedBy: actorOf(person), pausedAt: new Date() };
    try {
      await this.#storeIfUnstored(key);
      return await this.#store(pause, person);
    } catch (error) {
      if (isCallersError(error)) throw error;
      await this.#holdHere(pause, error);
      return pauseOf(await this.status.read(person.seat?.workspace.id ?? null), target.scope, target.scopeId);
    }
  }

  /** Rejects if the database still does not take them. */
  async storeUnstored(): Promise<void> {
    for (const key of this.settings.unstoredPauses.all()) await this.#storeIfUnstored(key);
  }

  /** Clears the pause at once. What it parked is released afterwards, at the set pace. */
  async resume(person: Person, target: PauseTarget): Promise<Pause> {
    const key = keyOf(person, target);
    await this.#storeIfUnstored(key);
    const { workspaceId } = key;
    // A resume may wait for a connection, and for a change of settings, since it changes held actions. A pause that
    // overtakes it must stand.
    const seen = await readPauseVersion(this.platform.database, key);
    const awaitSettings = async (tx: Transaction) => {
      await lockSettings(tx, workspaceId);
      // The platform is resumed by the operator, who needs no seat and cannot be demoted.
      if (workspaceId !== null) await assertStillHolds(tx, person, 'OWNER');
    };
    const lift = async (tx: Transaction, pause: ActivePause | null) => {
      if (!pause || (await readPauseVersion(tx, key)) !== seen) return;
      await markAwaitingRelease(tx, pause.id);
      const tallies = await readPauseTotals(tx, pause.id);
      await this.refusalLog.recordWith(
        tx,
        tallies.map((tally) => finishedEntry(pause, tally)),
      );
      deletePause(tx, pause);
      notify(tx, workspaceId, 'RESUMED', { ...target, by: person.name });
      const summary = `Resumed ${nameOf(target)}.`;
      recordActivity(
        tx,
        { ...actorOf(person), workspaceId },
        { kind: 'RESUMED', subjectId: target.scopeId, summary, before: target },
      );
      for (const { workspaceId: id } of tallies) {
        tx.afterCommit(() => void this.platform.queues.enqueue(QUEUES.promoter, { workspaceId: id, id }));
      }
    };
    return this.#change(key, person, lift, awaitSettings);
  }

  #storeIfUnstored(key: PauseKey): Promise<void> {
    return this.#lateStores.take(nameOfKey(key), async () => {
      const pause = this.settings.unstoredPauses.find(key);
      if (pause) await this.platform.database.lanes.keptFor('stop', () => this.#storeLate(pause));
    });
  }

  async #storeLate(pause: UnstoredPause): Promise<void> {
    await this.#store(pause, null).catch((error: unknown) => {
      if (!isCallersError(error)) throw error;
      this.platform.log.warn(`The pause of ${nameOf(pause)} is dropped, because there is no such thing`);
      this.#release(pause);
    });
  }

  #release(pause: UnstoredPause): void {
    if (this.settings.unstoredPauses.find(pause) !== pause) return;
    this.settings.unstoredPauses.delete(pause);
    this.platform.changes.emit({ topic: 'PAUSE', workspaceId: pause.workspaceId });
  }

  /** `by` is null when a pause is stored late. */
  async #store(pause: UnstoredPause, by: Person | null): Promise<Pause> {
    const { workspaceId, scope, scopeId, reason, pausedBy, pausedAt } = pause;
    const target = { scope, scopeId };
    const seconds = Math.ceil((Date.now() - pausedAt.getTime()) / 1000);
    return this.#change({ ...target, workspaceId }, by, async (tx, existing) => {
      // A commit can land after a new outage has made this attempt fail.
      if (!by) tx.afterCommit(() => this.#release(pause));
      if (existing) return renewPause(tx, existing);
      await assertExists(tx, pause);
      insertPause(tx, { ...target, workspaceId, reason, pausedBy });
      notify(tx, workspaceId, 'PAUSED', { ...target, by: pausedBy.name });
      const late = ` It had held on one replica for ${seconds} s before it could be stored.`;
      const summary = `Paused ${nameOf(target)}.${by ? '' : late}`;
      recordActivity(
        tx,
        { ...pausedBy, workspaceId },
        { kind: 'PAUSED', subjectId: scopeId, summary, after: target, note: reason },
      );
    });
  }

  async #holdHere(pause: UnstoredPause, cause: unknown): Promise<void> {
    const { changes, database, log } = this.platform;
    const { workspaceId, scopeId } = pause;
    const { unstoredPauses } = this.settings;
    if (scopeId !== null && unstoredPauses.covering(workspaceId).length >= MAX_UNSTORED) throw cause;
    // An id that cannot be checked is taken on trust.
    await assertExists(database, pause).catch((error: unknown) => {
      if (isCallersError(error)) throw error;
    });
    unstoredPauses.add(pause);
    log.error(
      { err: cause, workspaceId },
      `The pause of ${nameOf(pause)} could not be stored, and holds here`,
    );
    changes.emit({ topic: 'PAUSE', workspaceId });
  }

  #change(
    key: PauseKey,
    by: Person | null,
    change: (tx: Transaction, existing: ActivePause | null) => Promise<void>,
    beforeLock?: (tx: Transaction) => Promise<void>,
  ): Promise<Pause> {
    const { workspaceId, scope, scopeId } = key;
    return this.platform.database.transaction(async (tx) => {
      await beforeLock?.(tx);
      await lockPauses(tx, workspaceId);
      tx.publish({ topic: 'SETTINGS', workspaceId });
      await change(tx, await findPause(tx, key));
      await tx.em.flush();
      tx.publish({ topic: 'PAUSE', workspaceId });
      return pauseOf(await readPauseStatus(tx, by?.seat?.workspace.id ?? null), scope, scopeId);
    });
  }
}
