import { actorOf } from '../../callers/actor.type.ts';
import type { Reach } from '../../callers/caller.ts';
import type { Person } from '../../callers/person.ts';
import { recordActivity } from '../../record/activity/record-activity.ts';
import { findAgent } from '../../settings/agents.service.ts';
import { notify } from '../../record/notifications/raise.ts';
import type { Transaction } from '../../platform/database/transaction.ts';
import { badInput, notFound } from '../../platform/errors.ts';
import { readName, readOptionalName } from '../../platform/input.ts';
import type { Platform } from '../../platform/platform.ts';
import { QUEUES } from '../../platform/queues.ts';
import type { PauseScope } from '../../policy/settings.ts';
import type { RefusalLog } from '../../record/refusals/refusal-log.ts';
import { PLATFORM_LOCK, type SettingsService } from '../../settings/settings.service.ts';
import { markAwaitingRelease } from '../../actions/holds/held-action-pauses.store.ts';
import { pauseOf, readPauseStatus } from './pause-status.service.ts';
import type { ActivePause } from '../../settings/pause.entity.ts';
import type { Pause } from './pause.types.ts';
import type { NewRefusal } from '../../record/refusals/refusal.store.ts';
import { readRunStanding, recentMissionIds } from '../../settings/gated-run.store.ts';
import {
  deletePause,
  findPause,
  insertPause,
  readPauseTotals,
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

export class PauseService {
  constructor(
    private readonly platform: Platform,
    private readonly settings: SettingsService,
    private readonly refusalLog: RefusalLog,
  ) {}

  async missions({ workspaceId }: Reach, id?: string | null): Promise<string[]> {
    return recentMissionIds(this.platform.database, workspaceId, readOptionalName(id, 'id'));
  }

  /** Pausing what is already paused changes nothing. */
  async pause(person: Person, target: PauseTarget, typedReason?: string | null): Promise<Pause> {
    const reason = await this.platform.masking.note(typedReason, 'reason');
    return this.#change(person, target, async (tx, workspaceId, existing) => {
      if (existing) return;
      const { scope, scopeId } = target;
      // A mistyped id would leave an owner believing that something had stopped.
      if (scope === 'AGENT') await findAgent(tx, person, scopeId ?? '');
      if (scope === 'RUN' && !(await readRunStanding(tx, person.workspaceId, scopeId ?? '')))
        throw notFound('run');
      const pausedBy = actorOf(person);
      insertPause(tx, { ...target, workspaceId, reason, pausedBy });
      notify(tx, workspaceId, 'PAUSED', { ...target, by: person.name });
      const summary = `Paused ${nameOf(target)}.`;
      recordActivity(
        tx,
        { ...pausedBy, workspaceId },
        { kind: 'PAUSED', subjectId: scopeId, summary, after: target, note: reason },
      );
    });
  }

  /** Clears the pause at once. What it parked is released afterwards, at the set pace. */
  resume(person: Person, target: PauseTarget): Promise<Pause> {
    return this.#change(person, target, async (tx, workspaceId, pause) => {
      if (!pause) return;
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
    });
  }

  #change(
    person: Person,
    target: PauseTarget,
    change: (tx: Transaction, workspaceId: string | null, existing: ActivePause | null) => Promise<void>,
  ): Promise<Pause> {
    const run = async (tx: Transaction, workspaceId: string | null) => {
      await change(tx, workspaceId, await findPause(tx, { ...target, workspaceId }));
      await tx.em.flush();
      tx.publish({ topic: 'PAUSE', workspaceId });
      return pauseOf(
        await readPauseStatus(tx, person.seat?.workspace.id ?? null),
        target.scope,
        target.scopeId,
      );
    };
    if (target.scope !== 'PLATFORM') return this.settings.change(person, (tx) => run(tx, person.workspaceId));
    return this.platform.database.transaction(async (tx) => {
      await tx.lock(PLATFORM_LOCK);
      tx.publish({ topic: 'SETTINGS', workspaceId: null });
      return run(tx, null);
    });
  }
}
