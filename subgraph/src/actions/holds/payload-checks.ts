import type { Queryable } from '../../platform/database/sql.ts';
import { badInput } from '../../platform/errors.ts';
import { findSecretPath, MASK_MARKER } from '../../platform/secrets/secret-scanner.ts';
import { someText } from '../../policy/payload.ts';
import { refuse, type RefuseFinding } from '../../policy/verdict.ts';
import type { Route } from '../../settings/snapshot.ts';
import type { Deliverer } from './delivery.ts';

/** Nobody should be asked to approve what the connection could not send. */
export async function assertDeliverable(
  deliverer: Deliverer,
  database: Queryable,
  route: Route | undefined,
  tool: string,
  payload: unknown,
): Promise<void> {
  const problem = route && (await deliverer.callProblem(database, route, tool, payload));
  if (problem) throw badInput(problem);
}

/** Writing masked text back would destroy the real value that the mask stands for. */
export function maskRefusal(payload: unknown): RefuseFinding | null {
  if (!someText(payload, (text) => text.includes(MASK_MARKER))) return null;
  return refuse({
    rail: 'RULES',
    reason: 'POLICY_REFUSED',
    summary: 'The payload holds the marker that stands for a masked credential.',
    advice: 'Do not write masked text back; change only the parts that you can read.',
  });
}

export async function credentialRefusal(payload: unknown): Promise<RefuseFinding | null> {
  const path = await findSecretPath(payload);
  if (path === null) return null;
  return refuse({
    rail: 'RULES',
    reason: 'POLICY_REFUSED',
    summary: `The payload holds a credential at ${path}, so it cannot be stored for review.`,
    advice: 'Take it out and ask again; credentials belong in a connection.',
    requested: { path },
  });
}
