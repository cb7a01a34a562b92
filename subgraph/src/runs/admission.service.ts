import { actingAgent, namedAgent, type Reach } from '../callers/caller.ts';
import { badInput, isCallersError } from '../platform/errors.ts';
import { readName, readOptionalName } from '../platform/input.ts';
import type { Platform } from '../platform/platform.ts';
import { pausedBy } from '../policy/gate.ts';
import type { RefusalLog } from '../record/refusals/refusal-log.ts';
import type { SettingsService } from '../settings/settings.service.ts';
import type { AdmissionInput, GateAdmission } from './admission.types.ts';
import type { GatedRun } from '../settings/gated-run.entity.ts';
import type { RunStates } from '../settings/run-states.ts';
import { ensureAgent } from '../settings/gated-agent.store.ts';
import { insertRun, loadRun } from '../settings/gated-run.store.ts';
import { isSessionRunId } from '../settings/session-run-id.ts';
import { countAgainstPauses } from '../settings/pause.store.ts';

/** A host asks here before it starts anything. It reads the database, so it never lags a pause. */
export class AdmissionService {
  constructor(
    private readonly platform: Platform,
    private readonly settings: SettingsService,
    private readonly refusalLog: RefusalLog,
    private readonly runStates: RunStates,
  ) {}

  /** Asking again with the same id gives the same run. */
  startRun(
    reach: Reach,
    input: { id: string; agentId?: string | null; missionId?: string | null },
  ): Promise<GatedRun> {
    const { workspaceId } = reach;
    const id = readName(input.id, 'id');
    if (isSessionRunId(id))
      throw badInput(`The run id ${id} is kept for an agent's session. Choose another.`);
    const agentId = actingAgent(reach, input.agentId);
    const missionId = readOptionalName(input.missionId, 'missionId');
    return this.platform.database.transaction(async (tx) => {
      const settings = await this.settings.current(tx, workspaceId);
      await tx.lock(`run:${workspaceId}:${id}`);
      const existing = await loadRun(tx, workspaceId, id);
      if (existing?.agentId === agentId && (missionId === null || existing.missionId === missionId))
        return existing;
      if (existing) throw badInput(`The run id ${id} is in use by another agent or mission. Choose another.`);
      if (!settings.agents.has(agentId)) await ensureAgent(tx, workspaceId, agentId);
      const paused = pausedBy(settings, { agentId, run: { id, missionId, state: 'RUNNING' } });
      if (paused) {
        await countAgainstPauses(tx, { workspaceId, agentId, missionId, runId: id }, 'refused_starts');
        this.platform.metrics.refusedStarts.inc({ kind: 'RUN' });
      }
      tx.publish({ topic: 'RUNS', workspaceId, ids: [id] });
      tx.afterCommit(() => this.runStates.warm(workspaceId, id));
      const state = paused ? 'PARKED' : 'RUNNING';
      return insertRun(tx, { workspaceId, id, agentId, missionId, state, isSession: false });
    });
  }

  async admit(reach: Reach, input: AdmissionInput): Promise<GateAdmission> {
    const { workspaceId } = reach;
    const { kind } = input;
    const subject = {
      agentId: namedAgent(reach, input.agentId),
      missionId: readOptionalName(input.missionId, 'missionId'),
    };
    const label = await this.platform.masking.note(input.label, 'label');
    const refusal = await this.platform.database
      .transaction(async (tx) => {
        const paused = pausedBy(await this.settings.current(tx, workspaceId), subject);
        if (paused) await countAgainstPauses(tx, { workspaceId, ...subject, runId: null }, 'refused_starts');
        return paused;
      })
      .catch((error: unknown) => {
        if (isCallersError(error)) throw error;
        const summary = 'Handrail cannot read its database, so it assumes a pause.';
        return { rail: 'WORKSPACE_PAUSE', reason: 'SAFE_MODE', summary } as const;
      });
    if (!refusal) return { admitted: true, message: 'Go ahead.' };

    const { rail, reason, summary } = refusal;
    this.platform.metrics.refusedStarts.inc({ kind });
    // Only a skipped schedule firing is logged. Somebody expected that work, while the other kinds of start recur.
    if (kind === 'SCHEDULE_FIRING') {
      this.refusalLog.record({
        workspaceId,
        rail,
        reason,
        outcome: 'REFUSE',
        agentId: subject.agentId,
        summary: `Skipped a firing of ${label === null ? 'a schedule' : `"${label}"`}. ${summary}`,
        requested: { kind, label, missionId: subject.missionId },
      });
    }
    return { admitted: false, rail, reason, message: `${summary} Skip this start; it will not be replayed.` };
  }
}
