import type { Transaction } from '../../platform/database/transaction.ts';
import { badInput } from '../../platform/errors.ts';
import { readList, readName, readOptionalName, storableText } from '../../platform/input.ts';
import { hashToken } from '../../platform/secrets/tokens.ts';
import { recipientsOf } from '../../policy/recipients.ts';
import { factKey, staleBecause, type Dependency } from '../../policy/staleness.ts';
import { lapseApprovals } from './approvals/hold-decision.store.ts';
import type { GateFactInput, ReportedFact } from './fact.entity.ts';
import type { HeldAction, StoredDependency } from './held-action.entity.ts';
import { announce, lockOpenHolds, reopen } from './lifecycle.ts';
import { findFacts, saveFacts } from './fact.store.ts';
import { findDependentHoldIds } from './held-action-reads.store.ts';

const BAD_NEWS: Partial<Record<Dependency['kind'], string>> = { RECIPIENT: 'bounced', RECORD: 'deleted' };

export function readDependencies(facts: readonly GateFactInput[], field: string, max: number): Dependency[] {
  return readList(facts, field, max).map(({ kind, key, value: typed }, index) => {
    const value = readOptionalName(typed, `${field}[${index}].value`);
    if (value === null && !BAD_NEWS[kind])
      throw badInput(`${field}[${index}] is a ${kind}, which needs a value.`);
    if (kind === 'PRICE' && !/^-?\d+(?:\.\d+)?$/.test(value ?? '')) {
      throw badInput(
        `${field}[${index}].value must be a plain number such as 1299.50, without a currency or separators.`,
      );
    }
    return { kind, key: factKey(kind, readName(key, `${field}[${index}].key`, 300)), value };
  });
}

export const storeDependency = ({ kind, key, value }: Dependency): StoredDependency => ({
  kind,
  keyHash: hashToken(`${kind}\n${factKey(kind, key)}`),
  value,
});

export const storeImplied = (dependency: Dependency): StoredDependency => ({
  ...storeDependency(dependency),
  implied: true,
});

const onRecipient = (key: string) => storeDependency({ kind: 'RECIPIENT', key, value: null });

/** What a hold depends on after an edit, besides what is implied: no longer a recipient who was taken out, and now one who was put in. */
export function namedAfterEdit(
  hold: HeldAction,
  before: unknown,
  after: unknown,
): HeldAction['dependencies'] {
  const [was, now] = [recipientsOf(before), recipientsOf(after)];
  const removed = new Set([...was].filter((key) => !now.has(key)).map((key) => onRecipient(key).keyHash));
  const kept = hold.dependencies.filter(
    (each) => each.kind === 'RESTORED' || !(each.implied || removed.has(each.keyHash)),
  );
  return [...kept, ...[...now].filter((key) => !was.has(key)).map(onRecipient)];
}

const factsNamedBy = (hold: HeldAction) => hold.dependencies.filter((each) => each.kind !== 'RESTORED');

function staleReasonOf(hold: HeldAction, facts: Map<string, ReportedFact>): string | null {
  const restores = hold.dependencies.flatMap((each) => (each.kind === 'RESTORED' ? each.warning : []));
  const reasons = factsNamedBy(hold).flatMap(({ kind, keyHash, value }) => {
    const fact = facts.get(`${hold.workspaceId} ${keyHash}`);
    // A value reported before the ask is older than the value that the agent saw, so it says nothing of a change.
    if (!fact || (!BAD_NEWS[kind] && fact.reportedAt < hold.heldAt)) return [];
    return staleBecause({ kind, key: fact.key, value }, fact.value) ?? [];
  });
  const distinct = [...new Set([...restores, ...reasons])];
  if (distinct.length === 0) return null;
  // An approval lapses when this text changes. The count changes it even if a new reason is cut off at the end.
  const count = distinct.length > 1 ? `${distinct.length} things have changed. ` : '';
  return storableText(count + distinct.join(' '), 2000).trim();
}

/** Brings locked, open holds up to date with the facts. An approval lapses if a fact has changed since it was given. */
export async function refreshStaleness(tx: Transaction, holds: HeldAction[]): Promise<void> {
  const keyHash = [
    ...new Set(holds.flatMap((hold) => factsNamedBy(hold).map((dependency) => dependency.keyHash))),
  ];
  const workspaceId = [...new Set(holds.map((hold) => hold.workspaceId))];
  const rows = keyHash.length > 0 ? await findFacts(tx, workspaceId, keyHash) : [];
  const facts = new Map(rows.map((fact) => [`${fact.workspaceId} ${fact.keyHash}`, fact]));
  const overtaken: HeldAction[] = [];
  for (const hold of holds) {
    const staleReason = staleReasonOf(hold, facts);
    if (staleReason === hold.staleReason) continue;
    hold.staleReason = staleReason;
    if (staleReason !== null) overtaken.push(hold);
    if (staleReason === null || hold.storedState === 'WAITING') announce(tx, hold);
    else reopen(tx, hold);
  }
  await lapseApprovals(tx, overtaken, 'STALE');
}

export function readReports(facts: readonly GateFactInput[]): Dependency[] {
  return readDependencies(facts, 'facts', 200).map((fact, index) => {
    const bad = BAD_NEWS[fact.kind];
    const value = bad ? (fact.value?.toLowerCase() ?? null) : fact.value;
    if (bad && value !== bad && value !== 'ok')
      throw badInput(`facts[${index}].value must be "${bad}" or "ok".`);
    return { ...fact, value };
  });
}

/** Stores facts and marks what depends on them. Returns how many of those holds are now stale. */
export async function reportFacts(
  tx: Transaction,
  workspaceId: string,
  facts: Dependency[],
): Promise<number> {
  const latest = new Map(facts.map((fact) => [storeDependency(fact).keyHash, fact]));
  const rows = [...latest].map(([keyHash, { key, value }]) => ({ keyHash, key, value }));
  await saveFacts(tx, workspaceId, rows);
  const holds = await lockOpenHolds(tx, {
    id: await findDependentHoldIds(tx, workspaceId, [...latest.keys()]),
  });
  await refreshStaleness(tx, holds);
  return holds.filter((hold) => hold.staleReason !== null).length;
}
