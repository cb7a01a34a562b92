import type { Tracing } from '../../platform/tracing/tracing.ts';
import type { GateVerdict } from './gate.types.ts';
import type { GateRequest } from './request.ts';

/** A hold or a refusal is the gate at work, so neither marks the span as failed. */
export function traceAsk(
  tracing: Tracing | null,
  { workspaceId, agentId, tool }: GateRequest,
  work: () => Promise<GateVerdict>,
): Promise<GateVerdict> {
  if (!tracing) return work();
  const facts = { 'handrail.workspace.id': workspaceId, 'handrail.agent.id': agentId, 'handrail.tool': tool };
  return tracing.around({ name: 'handrail.ask', kind: 'INTERNAL', facts }, work, (verdict) => ({
    facts: {
      'handrail.outcome': verdict.outcome,
      'handrail.category': verdict.category,
      'handrail.rail': verdict.rail,
      'handrail.reason': verdict.reason,
      'handrail.replayed': verdict.replayed,
      'handrail.action.id': verdict.actionId ?? verdict.heldAction?.id,
    },
  }));
}
