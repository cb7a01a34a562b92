import type { Queryable } from '../../platform/database/sql.ts';
import { badInput } from '../../platform/errors.ts';
import { judge } from '../../policy/gate.ts';
import { verdictOf, type RefuseFinding, type Verdict } from '../../policy/verdict.ts';
import { claimsStandingPermission } from '../../policy/widening.ts';
import type { Snapshot } from '../../settings/snapshot.ts';
import { checkCaps } from '../caps/balances.ts';
import { maskRefusal } from '../holds/payload-checks.ts';
import type { GateRequest } from './request.ts';

/** Marks a hold, or a refusal by the ladder, whose text claims a permission. The outcome never changes. */
function labelWidening(verdict: Verdict, { payload, instructions }: GateRequest): Verdict {
  const { decisive, findings } = verdict;
  const eligible = decisive?.outcome === 'HOLD' || decisive?.rail === 'LADDER';
  if (!eligible || !claimsStandingPermission(payload, instructions)) return verdict;
  const summary = `${decisive.summary} Its text claims a permission that no owner has given.`;
  const labelled = { ...decisive, reason: 'INSTRUCTION_WIDENING_ATTEMPT', summary } as const;
  return verdictOf(
    verdict,
    findings.map((finding) => (finding === decisive ? labelled : finding)),
  );
}

/** The rails' verdict, together with the checks on the payload that need no database. */
export function screen(settings: Snapshot, request: GateRequest): Verdict {
  const verdict = judge(settings, request);
  if (verdict.decisive?.outcome !== 'REFUSE') {
    if (request.perform && !settings.routes.has(request.tool)) {
      throw badInput(
        `${request.tool} has no connection, so Handrail cannot perform it. Use evaluateAction, and perform it yourself.`,
      );
    }
    const masked = maskRefusal(request.payload);
    if (masked) return verdictOf(verdict, [...verdict.findings, masked]);
  }
  return labelWidening(verdict, request);
}

/** The caps rail comes before the rules, so a cap that is used up takes the place of a rule's refusal. */
export async function firstRefusal(
  database: Queryable,
  { charges }: Verdict,
  refusal: RefuseFinding,
): Promise<RefuseFinding> {
  return (refusal.rail === 'RULES' ? await checkCaps(database, charges) : null) ?? refusal;
}
