import type { Transaction } from '../../platform/database/transaction.ts';
import { ApiError, badInput } from '../../platform/errors.ts';
import { storableText } from '../../platform/input.ts';
import { cannotDecrypt } from '../../platform/secrets/cipher.ts';
import { isPauseRail, judge } from '../../policy/gate.ts';
import { jsonProblem } from '../../policy/payload.ts';
import type { Finding, Verdict } from '../../policy/verdict.ts';
import type { Snapshot } from '../../settings/snapshot.ts';
import { checkCaps } from '../caps/balances.ts';
import { subjectOf } from './claims.service.ts';
import type { Deliverer } from './delivery.ts';
import type { HeldAction } from './held-action.entity.ts';
import type { HeldContent } from './held-content.ts';
import { partLeftBehindProblem } from './mail-parts.ts';
import { assertDeliverable, credentialRefusal, maskRefusal } from './payload-checks.ts';
import { namedAfterEdit, storeImplied } from './staleness.ts';

/** An edit must pass every rail but the pauses, under which an approved action waits for the resume. */
const refusesEdit = ({ outcome, rail }: Finding) => outcome === 'REFUSE' && !isPauseRail(rail);

/** An edit from `ls` to `git push` is a push from then on: for the caps, the track record and a rung that is set Off. */
function refile(hold: HeldAction, { categories, deciding, findings }: Verdict): void {
  if (!deciding || categories.join() === hold.categories.join()) return;
  hold.categories = [...categories];
  hold.category = deciding.category;
  const held = findings.find((finding) => finding.outcome === 'HOLD');
  if (!held) return;
  const { rung, rail, reason, summary } = held;
  Object.assign(hold, { rung, rail, reason, summary: storableText(summary, 500) });
}

/** Puts an edit to the gate, and files the hold under what the edit does. Returns the call to store. */
export async function checkEdit(
  tx: Transaction,
  { content, deliverer }: { content: HeldContent; deliverer: Deliverer },
  settings: Snapshot,
  hold: HeldAction,
  payload: unknown,
) {
  const problem = jsonProblem(payload, 'editedPayload');
  if (problem) throw badInput(problem);
  const route = settings.routes.get(hold.tool);
  await assertDeliverable(deliverer, tx, route, hold.tool, payload);
  const asked = await content.verified(tx, hold);
  // The folder in which it would run is stored with the payload, so an edit could not be judged.
  if (!asked && (await content.isUndecryptable(tx, hold)))
    throw badInput(`This edit cannot be approved. ${cannotDecrypt('payload')}`);
  const leftBehind = partLeftBehindProblem(asked?.payload, payload);
  if (leftBehind) throw badInput(leftBehind);
  const call = { payload, context: asked?.context };
  const verdict = judge(settings, { ...call, ...subjectOf(hold), tool: hold.tool, cost: hold.cost });
  const refusal =
    verdict.findings.find(refusesEdit) ??
    (await checkCaps(tx, verdict.charges)) ??
    maskRefusal(payload) ??
    (await credentialRefusal(payload));
  if (refusal)
    throw new ApiError('BAD_USER_INPUT', `This edit cannot be approved. ${refusal.summary}`, {
      reason: refusal.reason,
    });
  const named = namedAfterEdit(hold, asked?.payload, payload);
  hold.dependencies = [...named, ...deliverer.impliedDependencies(route, payload).map(storeImplied)];
  refile(hold, verdict);
  return call;
}
