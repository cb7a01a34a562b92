import type { Call, Delivery } from '../../actions/holds/delivery.ts';
import type { Tracing } from '../../platform/tracing/tracing.ts';
import type { UnsealedConnection } from './connection-kind.ts';

/** The destination is left out, because a URL can be a credential. */
export function traceDelivery(
  tracing: Tracing | null,
  connection: UnsealedConnection,
  call: Call,
  work: () => Promise<Delivery>,
): Promise<Delivery> {
  if (!tracing) return work();
  const facts = {
    'handrail.action.id': call.id,
    'handrail.agent.id': call.agentId,
    'handrail.tool': call.tool,
    'handrail.connection.id': connection.id,
    'handrail.connection.kind': connection.kind,
  };
  return tracing.around({ name: 'handrail.deliver', kind: 'CLIENT', facts }, work, ({ status }) => ({
    facts: { 'handrail.delivery.status': status },
    failed: status !== 'done',
  }));
}
