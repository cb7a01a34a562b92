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
import type { NewRefusal, RefusalLog } from '../../record/refusals/refusal-log.ts';
import { GatedRun } from '../../settings/gated-run.entity.ts';
import { PLATFORM_LOCK, type SettingsService } from '../../settings/settings.service.ts';
import { covers } from '../../settings/coverage.ts';
import { pauseOf, readPauseStatus } from './pause-status.service.ts';
import { ActivePause } from '../../settings/pause.entity.ts';
import type { Pause } from './pause.types.ts';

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

const AWAIT_RELEASE = `
  update held_action set awaiting_release = true where id in (
    select h.id from held_action h, pause p
    where p.id = $1 and h.state = 'APPROVED' and h.closed_at is null and ${covers('h', 'h.run_id')} order by h.id for update of h)`;

const TALLIES = `
  select w.id as workspace_id, coalesce(t.refused_starts, 0) as refused_starts, coalesce(t.cleanly_stopped, 0) as cleanly_stopped,
    round(extract(epoch from clock_timestamp() - p.paused_at))::int as seconds
  from pause p join workspace w on coalesce(w.id = p.workspace_id, true)
  left join pause_tally t on t.pause_id = p.id and t.workspace_id = w.id where p.id = $1`;

const MISSIONS = `
  select mission_id as id from gated_run
  where workspace_id = $1 and mission_id = coalesce($2::text, mission_id)
  group by mission_id order by max(started_at) desc limit 200`;

interface Tally {
  workspaceId: string;
  refusedStarts: number;
  cleanlyStopped: number;
  seconds: number;
}

const LOGGED_AS = {
  PLATFORM: { rail: 'PLATFORM_STOP', reason: 'PLATFORM_STOPPED' },
  WORKSPACE: { rail: 'WORKSPACE_PAUSE', reason: 'WORKSPACE_PAUSED' },
} as const;

function finishedEntry(pause: ActivePause, { workspaceId, ...counts }: Tally): NewRefusal {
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
    const only = readOptionalName(id, 'id');
    const rows = await this.platform.database.query<{ id: string }>(MISSIONS, [workspaceId, only]);
    return rows.map((row) => row.id);
  }

  /** Pausing twice keeps the first. */
  async pause(person: Person, target: PauseTarget, typedReason?: string | null): Promise<Pause> {
    const reason = await this.platform.masking.note(typedReason, 'reason');
    return this.#change(person, target, async (tx, workspaceId, existing) => {
      if (existing) return;
      const { scope, scopeId } = target;
      // A mistyped id would leave an owner believing that something had stopped.
      if (scope === 'AGENT') await findAgent(tx, person, scopeId ?? '');
      if (scope === 'RUN' && !(await tx.em.count(GatedRun, { workspaceId, id: scopeId })))
        throw notFound('run');
      const pausedBy = actorOf(person);
      tx.insert(ActivePause, { ...target, workspaceId, reason, pausedBy });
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
      await tx.query(AWAIT_RELEASE, [pause.id]);
      const tallies = await tx.query<Tally>(TALLIES, [pause.id]);
      await this.refusalLog.recordWith(
        tx,
        tallies.map((tally) => finishedEntry(pause, tally)),
      );
      tx.em.remove(pause);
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
      await change(tx, workspaceId, await tx.em.findOne(ActivePause, { ...target, workspaceId }));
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
