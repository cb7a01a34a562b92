import type { Queryable } from '../../platform/database/sql.ts';
import { badInput } from '../../platform/errors.ts';
import { findSecretPath, MASK_MARKER } from '../../platform/secrets/secret-scanner.ts';
import { bytesIfLarge, NOBODY, threadFor } from '../../platform/threads/payload-threads.ts';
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
export const MASK_REFUSAL = refuse({
  rail: 'RULES',
  reason: 'POLICY_REFUSED',
  summary: 'The payload holds the marker that stands for a masked credential.',
  advice: 'Do not write masked text back; change only the parts that you can read.',
});

/** No character of the marker is escaped in JSON, so the JSON can be searched as it is. */
export const holdsMask = (json: string): boolean => json.includes(MASK_MARKER);

export const maskRefusal = (payload: unknown): RefuseFinding | null =>
  holdsMask(JSON.stringify(payload)) ? MASK_REFUSAL : null;

export async function credentialRefusal(payload: unknown): Promise<RefuseFinding | null> {
  const large = bytesIfLarge(JSON.stringify(payload));
  return credentialRefusalAt(
    await (large ? threadFor(large.length).run(NOBODY, 'secretPath', large) : findSecretPath(payload)),
  );
}

export function credentialRefusalAt(path: string | null): RefuseFinding | null {
  if (path === null) return null;
  return refuse({
    rail: 'RULES',
    reason: 'POLICY_REFUSED',
    summary: `The payload holds a credential at ${path}, so it cannot be stored for review.`,
    advice: 'Take it out and ask again; credentials belong in a connection.',
    requested: { path },
  });
}
