import type { EscalationsService } from '../../record/escalations/escalations.service.ts';
import type { Category } from '../../policy/categories.ts';
import type { Finding } from '../../policy/verdict.ts';
import type { RefusalLog } from '../../record/refusals/refusal-log.ts';
import type { GateRequest } from './request.ts';

/** Writes down each hold and refusal, and puts to a person what only a person can fix. It never waits. */
export class Reporter {
  constructor(
    private readonly refusalLog: RefusalLog,
    private readonly escalations: EscalationsService,
  ) {}

  report(
    request: GateRequest,
    finding: Omit<Finding, 'advice'>,
    category: Category | null,
    heldActionId?: string,
    approverIds?: string[] | null,
  ): void {
    const { workspaceId, agentId, runId, tool, sealDetails } = request;
    const { outcome, rail, reason, summary, requested, bounds } = finding;
    this.refusalLog.record({
      workspaceId,
      agentId,
      runId,
      tool,
      category,
      heldActionId,
      approverIds,
      outcome,
      rail,
      reason,
      summary,
      requested,
      bounds,
      sealDetails,
    });

    if (reason === 'UNCLASSIFIED_ACTION') this.unclassified(request);
  }

  unclassified({ workspaceId, agentId, tool }: GateRequest): void {
    const summary = `${tool} has no category. Classify it, so that the ladder applies to it.`;
    this.escalations.raise({ workspaceId, agentId, tool, kind: 'UNCLASSIFIED_TOOL', foldKey: tool, summary });
  }
}
