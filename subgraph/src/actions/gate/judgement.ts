import { checkCaps } from '../caps/balances.ts';
import type { OpenConnection } from '../holds/delivery.ts';
import type { HeldAction } from '../holds/held-action.entity.ts';
import { maskRefusal } from '../holds/payload-checks.ts';
import type { Queryable } from '../../platform/database/sql.ts';
import { badInput } from '../../platform/errors.ts';
import { decide } from '../../policy/gate.ts';
import { refuse, type Decision, type Hold, type Objection, type Refuse } from '../../policy/verdict.ts';
import { claimsStandingPermission } from '../../policy/widening.ts';
import type { Snapshot } from '../../settings/snapshot.ts';
import type { AskKey } from './ask-key.entity.ts';
import type { GateRequest } from './request.ts';

/** What the rails and the database have made of an ask, before anything is waited for or performed. */
export type Judgement =
  | { kind: 'refused'; refusal: Refuse }
  | { kind: 'allowed'; actionId: string; connection?: OpenConnection }
  | { kind: 'held'; hold: HeldAction; objection: Hold }
  | { kind: 'queued'; hold: HeldAction }
  | { kind: 'repeatsHold'; hold: HeldAction }
  | { kind: 'repeatsAllowed'; earlier: AskKey };

export const refused = (refusal: Refuse): Judgement => ({ kind: 'refused', refusal });

export const STORE_REFUSAL = refuse({
  rail: 'LADDER',
  reason: 'SAFE_MODE',
  summary: 'Handrail is in safe mode: its database is not answering, so this could not be checked or stored.',
  advice: 'Do not perform it; retry in a minute.',
});

function labelled<T extends Objection>(objection: T, { payload, instructions }: GateRequest): T {
  const eligible = objection.outcome === 'HOLD' || objection.rail === 'LADDER';
  if (!eligible || !claimsStandingPermission(payload, instructions)) return objection;
  const summary = `${objection.summary} Its text claims a permission that no owner has given.`;
  return { ...objection, reason: 'INSTRUCTION_WIDENING_ATTEMPT', summary };
}

/** The rails' decision, with the checks on the payload that need no database. */
export function screen(settings: Snapshot, request: GateRequest): Decision {
  const decision = decide(settings, request);
  const { objection } = decision;
  if (objection?.outcome !== 'REFUSE') {
    if (request.perform && !settings.routes.has(request.tool)) {
      throw badInput(
        `${request.tool} has no connection, so Handrail cannot perform it. Use evaluateAction, and perform it yourself.`,
      );
    }
    const masked = maskRefusal(request.payload);
    if (masked) return { ...decision, objection: masked };
  }
  return objection ? { ...decision, objection: labelled(objection, request) } : decision;
}

/** Caps come before rules, and only the database knows the balances. */
export async function firstRefusal(
  database: Queryable,
  { charges }: Decision,
  refusal: Refuse,
): Promise<Refuse> {
  return (refusal.rail === 'RULES' ? await checkCaps(database, charges) : null) ?? refusal;
}
