import { isDeepStrictEqual } from 'node:util';
import { isCallersError } from '../../platform/errors.ts';
import type { Verdict } from '../../policy/verdict.ts';
import type { Snapshot } from '../../settings/snapshot.ts';
import type { GateRequest } from './request.ts';
import { screen } from './screen.ts';

const effectOf = ({ decisive, charges, coverage }: Verdict) => ({
  outcome: decisive?.outcome,
  charges: charges.map(({ cap, amount }) => [cap.id, amount]),
  permissions: coverage.lifting.map(({ id }) => id),
});

/** Whether two verdicts have the same outcome, with the same caps and permissions. */
export const haveSameEffect = (one: Verdict, other: Verdict): boolean =>
  isDeepStrictEqual(effectOf(one), effectOf(other));

/** Whether newer settings give an ask a verdict of the same effect. */
export function verdictStands(latest: Snapshot, request: GateRequest, verdict: Verdict): boolean {
  try {
    return haveSameEffect(screen(latest, request), verdict);
  } catch (error) {
    if (isCallersError(error)) return false;
    throw error;
  }
}
