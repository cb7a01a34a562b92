import type { Queryable } from '../../platform/database/sql.ts';
import { badInput } from '../../platform/errors.ts';
import { LARGE_JSON_BYTES, threadFor } from '../../platform/threads/payload-threads.ts';
import { judge } from '../../policy/gate.ts';
import { verdictOf, type RefuseFinding, type Verdict } from '../../policy/verdict.ts';
import { claimsStandingPermission } from '../../policy/widening.ts';
import type { Snapshot } from '../../settings/snapshot.ts';
import { checkCaps } from '../caps/balances.ts';
import { MASK_REFUSAL } from '../holds/payload-checks.ts';
import type { GateRequest } from './request.ts';

const mayBeLabelled = ({ decisive }: Verdict) => decisive?.outcome === 'HOLD' || decisive?.rail === 'LADDER';

/** Marks a hold, or a refusal by the ladder, whose text claims a permission. The outcome never changes. */
function labelWidening(verdict: Verdict, request: GateRequest): Verdict {
  const { decisive, findings } = verdict;
  if (!decisive || !mayBeLabelled(verdict)) return verdict;
  const { largeJson, payload, instructions } = request;
  if (largeJson === null && (instructions?.length ?? 0) <= LARGE_JSON_BYTES)
    request.claimsPermission ??= claimsStandingPermission(payload, instructions);
  if (!request.claimsPermission) return verdict;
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
    if (request.holdsMask) return verdictOf(verdict, [...verdict.findings, MASK_REFUSAL]);
  }
  return labelWidening(verdict, request);
}

/** Does what `screen` does, and reads a long text off the event loop if the verdict may need its label. */
export async function screenNewAsk(settings: Snapshot, request: GateRequest): Promise<Verdict> {
  const verdict = screen(settings, request);
  if (!mayBeLabelled(verdict) || request.claimsPermission !== null) return verdict;
  const { largeJson, payload, instructions } = request;
  const json = largeJson ?? Buffer.from(JSON.stringify(payload));
  const thread = threadFor(json.length + (instructions?.length ?? 0));
  request.claimsPermission = await thread.run(request, 'claimsPermission', json, instructions);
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
