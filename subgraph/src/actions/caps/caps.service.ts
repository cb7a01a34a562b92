import { setTimeout as sleep } from 'node:timers/promises';
import type { Caller, Reach } from '../../callers/caller.ts';
import type { Person } from '../../callers/person.ts';
import { recordActivity } from '../../record/activity/record-activity.ts';
import { findAgent } from '../../settings/agents.service.ts';
import { Combiner } from '../../platform/combiner.ts';
import type { Transaction } from '../../platform/database/transaction.ts';
import { ApiError, notFound } from '../../platform/errors.ts';
import { isUuid, readInteger } from '../../platform/input.ts';
import type { Platform } from '../../platform/platform.ts';
import { periodStart } from '../../policy/caps.ts';
import type { Cap } from '../../policy/settings.ts';
import type { RefuseFinding } from '../../policy/verdict.ts';
import type { ReceiptsService } from '../../record/receipts/receipts.service.ts';
import type { Judged, SettingsService } from '../../settings/settings.service.ts';
import { assertVersion } from '../../platform/versions.ts';
import { adjust, lockCaps, reserve, type Spend } from './balances.ts';
import type { SpendCap } from './spend-cap.entity.ts';
import { lockReceipt, usedSince } from '../../record/receipts/action-receipt.store.ts';
import { deleteCap, findCap, insertCap, listCaps, type CapIdentity } from './spend-cap.store.ts';

type CapInput = Pick<Cap, 'limit' | 'period' | 'unit'> & Partial<Pick<Cap, 'agentId' | 'category'>>;

interface Reservation extends Spend {
  judged: Judged;
}

/** A refusal by a cap, or null if it was charged. An outdated one was not charged, and is to be judged again. */
type Reserved = RefuseFinding | null | 'outdated';

/** A settlement looks for its receipt several times, since another replica may not have stored it yet. */
const RECEIPT_WAITS_MS = [0, 50, 150, 500];

const describe = ({ agentId, category, unit, period, limit }: Cap) => ({
  agentId,
  category,
  unit,
  period,
  limit,
});
const nameOf = (cap: Cap) =>
  `${cap.period === 'DAY' ? 'daily' : 'monthly'} cap on ${cap.unit.toLowerCase()} for ${cap.agentId ?? 'the workspace'}`;

export class CapsService {
  readonly #reservations: Combiner<Reservation, Reserved>;

  constructor(
    private readonly platform: Platform,
    private readonly settings: SettingsService,
    private readonly receipts: ReceiptsService,
  ) {
    this.#reservations = new Combiner((_workspaceId, reservations) =>
      platform.database.transaction((tx) => this.#reserveAll(tx, reservations)),
    );
  }

  /** Concurrent reservations in one workspace share a transaction, so a busy cap is locked once for all of them. */
  reserve(spend: Spend, judged: Judged): Promise<Reserved> {
    return this.#reservations.submit(spend.receipt.workspaceId, { ...spend, judged });
  }

  async #reserveAll(tx: Transaction, all: Reservation[]): Promise<Reserved[]> {
    const balances = await lockCaps(
      tx,
      all.flatMap(({ charges }) => charges),
    );
    const stands = await this.settings.standWithin(
      tx,
      all.map(({ judged }) => judged),
    );
    const standing = all.filter((_, index) => stands[index]);
    const refusals = await reserve(tx, balances, standing);
    return stands.map((stood) => (stood ? (refusals.shift() ?? null) : 'outdated'));
  }

  list({ workspaceId }: Reach): Promise<SpendCap[]> {
    return listCaps(this.platform.database, workspaceId);
  }

  async set(person: Person, input: CapInput, expectedVersion?: string | null): Promise<SpendCap> {
    await this.receipts.buffer.flush();
    return this.settings.change(person, (tx) => this.setWithin(tx, person, input, expectedVersion));
  }

  async setWithin(
    tx: Transaction,
    person: Person,
    input: CapInput,
    expectedVersion?: string | null,
  ): Promise<SpendCap> {
    const limit = readInteger(input.limit, 'limit');
    const agentId =
      typeof input.agentId === 'string' ? (await findAgent(tx, person, input.agentId)).id : null;
    const { workspaceId } = person;
    const identity = {
      workspaceId,
      agentId,
      category: input.category ?? null,
      unit: input.unit,
      period: input.period,
    };
    const existing = await findCap(tx, identity);
    assertVersion(expectedVersion, existing?.version);
    const before = existing && describe(existing);
    const cap = existing ?? (await this.#open(tx, identity));
    cap.limit = limit;
    const summary = `Set the ${nameOf(cap)} to ${limit}.`;
    recordActivity(tx, person, {
      kind: 'CAP_SET',
      subjectId: cap.id,
      summary,
      before,
      after: describe(cap),
    });
    return cap;
  }

  remove(person: Person, id: string): Promise<boolean> {
    return this.settings.change(person, (tx) => this.removeWithin(tx, person, id));
  }

  async removeWithin(tx: Transaction, person: Person, id: string): Promise<boolean> {
    const cap = isUuid(id) && (await findCap(tx, { workspaceId: person.workspaceId, id }));
    if (!cap) throw notFound('cap');
    deleteCap(tx, cap);
    const summary = `Removed the ${nameOf(cap)}.`;
    recordActivity(tx, person, { kind: 'CAP_REMOVED', subjectId: id, summary, before: describe(cap) });
    return true;
  }

  async settle(caller: Caller, actionId: string, typedCost: number): Promise<boolean> {
    const cost = readInteger(typedCost, 'cost');
    if (!isUuid(actionId)) throw notFound('action');
    await this.receipts.buffer.flush();
    for (const wait of RECEIPT_WAITS_MS) {
      if (wait > 0) await sleep(wait);
      if (await this.platform.database.transaction((tx) => settle(tx, caller, actionId, cost))) return true;
    }
    throw notFound('action');
  }

  /** A new cap starts from what its period has already used. */
  async #open(tx: Transaction, identity: CapIdentity): Promise<SpendCap> {
    const readAt = await tx.now();
    const countedFrom = periodStart(identity.period, readAt);
    const counted = await usedSince(tx, identity, countedFrom);
    return insertCap(tx, { ...identity, counted, countedFrom, readAt });
  }
}

async function settle(tx: Transaction, caller: Caller, id: string, cost: number): Promise<boolean> {
  const receipt = await lockReceipt(tx, caller, id);
  if (!receipt) return false;
  if (caller.agentId !== null && cost < receipt.cost) {
    throw new ApiError(
      'FORBIDDEN',
      `An agent key can only settle upward, and this action stands at ${receipt.cost} credits.`,
    );
  }
  await adjust(tx, receipt, { CREDITS: cost - receipt.cost, CALLS: 0 });
  receipt.cost = cost;
  return true;
}
