import { setImmediate as nextTurn } from 'node:timers/promises';
import { checkCaps, lockCaps, reserve } from '../caps/balances.ts';
import type { Deliverer, OpenConnection } from '../holds/delivery.ts';
import { findLastRun } from '../holds/held-action-reads.store.ts';
import { insertHolds, markAwaited } from '../holds/held-action-writes.store.ts';
import type { HeldAction } from '../holds/held-action.entity.ts';
import type { HeldContent } from '../holds/held-content.ts';
import { hostQueueOf } from '../holds/host-queue.ts';
import { announce, move } from '../holds/lifecycle.ts';
import { assertDeliverable, credentialRefusalAt } from '../holds/payload-checks.ts';
import { queueDelivery } from '../holds/queue-delivery.ts';
import { refreshStaleness } from '../holds/staleness.ts';
import type { Transaction } from '../../platform/database/transaction.ts';
import { ApiError, isCallersError } from '../../platform/errors.ts';
import type { Queues } from '../../platform/queues.ts';
import { findSecretPath } from '../../platform/secrets/secret-scanner.ts';
import { namedApprovers, policiesCovering } from '../../policy/approval-policies.ts';
import { GIVE_UP, isPermitted, refuse, type Verdict, type HoldFinding } from '../../policy/verdict.ts';
import { receiptFor } from '../../record/receipts/receipts.ts';
import { PermissionUses } from '../../settings/permission-uses.ts';
import { readUsableIds } from '../../settings/standing-permission.store.ts';
import type { RunStates } from '../../settings/run-states.ts';
import {
  announceHeldTool,
  type CachedSnapshot,
  type SettingsService,
} from '../../settings/settings.service.ts';
import type { Snapshot } from '../../settings/snapshot.ts';
import { saveAskKeys, type UsedKey } from './ask-key.store.ts';
import { findEarlier, lockAgents, type AgentsView } from './earlier-ask.ts';
import { refused, type Disposition } from './disposition.ts';
import { limitRefusal, namedAgentsRefusal } from './hold-limits.ts';
import { needsScan, type Scan } from './large-payload.ts';
import { newHold } from './new-hold.ts';
import { onAuto } from './queued.ts';
import type { GateRequest } from './request.ts';
import { firstRefusal, screen } from './screen.ts';
import { waitMark, willAwait } from './session-calls.ts';
import { verdictStands } from './verdict-stands.ts';

export interface LedgerParts {
  settings: SettingsService;
  runStates: RunStates;
  content: HeldContent;
  deliverer: Deliverer;
  queues: Queues;
  /** How many bytes the open holds of one agent may take. */
  agentQuotaBytes: number;
}

/** One ask, as it enters the ledger. */
export type Entry = Readonly<{
  request: GateRequest;
  settings: Snapshot;
  verdict: Verdict;
  fingerprint: string;
  mayRepeat: boolean;
  scan?: Scan;
}>;

/**
 * An ask is deferred to the next batch if it repeats one of its own batch, whose rows it cannot read yet, if
 * other asks have just taken the last use of its permission, or if its verdict has changed while the batch waited. One
 * whose large payload is to be held comes back to be scanned first.
 */
export type EntryResult = Disposition | ApiError | 'deferred' | { unscanned: Entry };

/** An ask that goes ahead if its caps have room. */
interface Cleared {
  entry: Entry;
  connection?: OpenConnection;
}

const isCleared = (step: EntryResult | Cleared): step is Cleared => step !== 'deferred' && 'entry' in step;

const SCANNED_BYTES_A_TURN = 64 * 1024;

const UNREADABLE_CONNECTION = refuse({
  rail: 'RULES',
  reason: 'POLICY_REFUSED',
  summary: "Handrail cannot decrypt this tool's connection, so nothing was sent.",
  advice: GIVE_UP,
});

const goesAhead = ({ request, verdict }: Entry) => request.perform && !verdict.decisive;
function isQueued(entry: Entry): boolean {
  const route = entry.settings.routes.get(entry.request.tool);
  return goesAhead(entry) && route !== undefined && hostQueueOf(route) !== null;
}
const needsHistory = (entry: Entry) =>
  entry.request.key !== null ||
  entry.request.waitingFor !== null ||
  entry.mayRepeat ||
  entry.verdict.decisive?.outcome === 'HOLD' ||
  isQueued(entry);
/** A repeat of an ask is recognised by its key or, if it has none, by its fingerprint. */
const identityOf = ({ request: { agentId, key }, fingerprint }: Entry) =>
  key === null ? fingerprint : `${agentId}\0${key}`;

/** Enters one workspace's concurrent asks, in order, in one transaction. */
export class LedgerBatch {
  readonly #written = new Set<string>();
  readonly #holds: HeldAction[] = [];
  readonly #keys: UsedKey[] = [];
  #scannedBytes = 0;

  constructor(
    private readonly tx: Transaction,
    /** What the entries were judged on. */
    private readonly cached: CachedSnapshot,
    private readonly parts: LedgerParts,
  ) {}

  private get workspaceId(): string {
    return this.cached.workspaceId;
  }

  /** Returns one result for each entry. The locks are taken in this order: the settings, the agents, the permissions, the caps. */
  async enter(submitted: (Entry | ApiError)[]): Promise<EntryResult[]> {
    const { tx, workspaceId } = this;
    const entries = await this.#dropEndedPermissions(await this.#judgeAgain(submitted));
    const valid = entries.filter((entry): entry is Entry => !(entry instanceof ApiError));
    const agents = await lockAgents(tx, workspaceId, valid.filter(needsHistory));
    const outdated = await this.#outdated(valid);
    const placed = await eachInTurn(entries, async (entry) =>
      outdated.has(entry) ? 'deferred' : this.#place(entry, agents),
    );
    const charged = await this.#charge(placed.filter(isCleared));
    await this.#save();
    return placed.map((step) => (isCleared(step) ? (charged.get(step) ?? 'deferred') : step));
  }

  /** An action that Handrail is about to perform is judged again on the stored settings, since the cache may lag. */
  async #judgeAgain(entries: (Entry | ApiError)[]): Promise<(Entry | ApiError)[]> {
    if (!entries.some((entry) => !(entry instanceof ApiError) && goesAhead(entry))) return entries;
    const { tx, workspaceId, parts } = this;
    const settings = await parts.settings.current(tx, workspaceId);
    return eachInTurn(entries, async (entry) => {
      if (!goesAhead(entry)) return entry;
      const { agentId, runId } = entry.request;
      const run = runId === null ? null : await parts.runStates.current(tx, { workspaceId, agentId, runId });
      const request = { ...entry.request, run };
      return { ...entry, request, settings, verdict: screen(settings, request) };
    });
  }

  /** Follows each wait for locks. What Handrail is about to perform is left out, since it holds the settings' lock. */
  async #outdated(entries: Entry[]): Promise<Set<Entry>> {
    const verdicts = entries.map((entry) =>
      goesAhead(entry)
        ? null
        : {
            on: this.cached,
            standsOn: (latest: Snapshot) => verdictStands(latest, entry.request, entry.verdict),
          },
    );
    const stands = await this.parts.settings.standWithin(this.tx, verdicts);
    return new Set(entries.filter((_, index) => !stands[index]));
  }

  /** The cache may lag a revocation or a last use, so an ask that relies on a permission is checked against its row. */
  async #dropEndedPermissions(entries: (Entry | ApiError)[]): Promise<(Entry | ApiError)[]> {
    if (!entries.some((entry) => !(entry instanceof ApiError) && isPermitted(entry.verdict))) return entries;
    const usable = await readUsableIds(this.tx, this.workspaceId);
    return eachInTurn(entries, async (entry) => {
      if (entry.verdict.coverage.lifting.every(({ id }) => usable.has(id))) return entry;
      const left = entry.settings.permissions?.().filter(({ id }) => usable.has(id)) ?? [];
      const settings = { ...entry.settings, permissions: () => left };
      return { ...entry, settings, verdict: screen(settings, entry.request) };
    });
  }

  async #place(entry: Entry, agents: AgentsView): Promise<EntryResult | Cleared> {
    const { request, settings, verdict, fingerprint } = entry;
    if (needsHistory(entry) && this.#written.has(identityOf(entry))) return 'deferred';
    const earlier = agents.hasHistory(entry) && (await findEarlier(this.tx, request, fingerprint));
    if (earlier)
      return 'hold' in earlier
        ? this.#repeat(entry, earlier.hold, agents.now)
        : { kind: 'repeatsAllowed', earlier: earlier.allowed };

    const { decisive } = verdict;
    if (decisive?.outcome === 'REFUSE') return refused(await firstRefusal(this.tx, verdict, decisive));
    if (decisive) return this.#hold(entry, decisive, agents);
    // A queue's worker may act only on a held action that it has claimed, so an action on Auto is stored as one too.
    if (isQueued(entry)) return this.#hold(entry, onAuto(request.tool, verdict), agents);
    const route = request.perform ? settings.routes.get(request.tool) : undefined;
    await assertDeliverable(this.parts.deliverer, this.tx, route, request.tool, request.payload);
    const connection = route && (await this.parts.deliverer.tryOpen(this.tx, route.connectionId));
    if (connection === null) return refused(UNREADABLE_CONNECTION);
    if (request.key !== null) this.#written.add(identityOf(entry));
    return { entry, connection };
  }

  async #repeat({ request, fingerprint }: Entry, hold: HeldAction, now: Date): Promise<Disposition> {
    if (willAwait(request, hold)) {
      await markAwaited(this.tx, hold.id, waitMark(request, now));
      this.#written.add(fingerprint);
    }
    return { kind: 'repeatsHold', hold };
  }

  async #hold(entry: Entry, finding: HoldFinding, agents: AgentsView): Promise<EntryResult> {
    const { tx, workspaceId } = this;
    const { waiting, storedBytes, now } = agents;
    const { request, settings, verdict, fingerprint } = entry;
    const { agentId, tool, payload, key } = request;
    const used = { waiting: waiting.get(agentId) ?? 0, bytes: storedBytes.get(agentId) ?? 0 };
    const noRoom =
      limitRefusal(used, request.payloadBytes, this.parts.agentQuotaBytes) ??
      (request.namesAgent
        ? namedAgentsRefusal(agents.workspaceBytes + request.payloadBytes, this.parts.agentQuotaBytes)
        : null) ??
      (await checkCaps(tx, verdict.charges));
    if (noRoom) return refused(noRoom);
    if (needsScan(entry)) return { unscanned: entry };
    const credential = credentialRefusalAt(await this.#secretPath(entry));
    if (credential) return refused(credential);
    await assertDeliverable(this.parts.deliverer, tx, settings.routes.get(tool), tool, payload);

    const hold = newHold(this.parts, entry, finding, now);
    if (agents.hasHistory(entry)) hold.repeatOfId = await findLastRun(tx, workspaceId, fingerprint);
    if (willAwait(request, hold)) Object.assign(hold, waitMark(request, now));
    this.#holds.push(hold);
    storedBytes.set(agentId, used.bytes + hold.contentBytes);
    agents.workspaceBytes += hold.contentBytes;
    this.#written.add(fingerprint).add(identityOf(entry));
    if (key !== null) this.#keys.push({ agentId, key, fingerprint, actionId: hold.id, held: true });
    announce(tx, hold);
    if (finding.rung === 'AUTO') return { kind: 'queued', hold };
    waiting.set(agentId, used.waiting + 1);
    if (!entry.mayRepeat) announceHeldTool(tx, hold);
    const approverIds = namedApprovers(policiesCovering(settings, request, verdict.categories));
    return { kind: 'held', hold, finding, approverIds };
  }

  async #secretPath({ request, scan }: Entry): Promise<string | null> {
    if (scan) return scan.secretPath;
    // A full batch would keep the event loop for too long.
    if ((this.#scannedBytes += request.payloadBytes) > SCANNED_BYTES_A_TURN) {
      this.#scannedBytes = 0;
      await nextTurn();
    }
    return findSecretPath(request.payload);
  }

  /** Leaves out outdated asks, and those whose permission has no use left. Only those that pass their caps count as uses. */
  async #charge(all: Cleared[]): Promise<Map<Cleared, Disposition>> {
    const permissionsOf = ({ entry }: Cleared) => entry.verdict.coverage.lifting;
    const uses = await PermissionUses.open(this.tx, this.workspaceId, all.flatMap(permissionsOf));
    const balances = await lockCaps(
      this.tx,
      all.flatMap(({ entry }) => entry.verdict.charges),
    );
    const outdated = await this.#outdated(all.map(({ entry }) => entry));
    const cleared = all.filter((step) => !outdated.has(step.entry) && uses.setAside(permissionsOf(step)));
    const spends = cleared.map(({ entry: { request, verdict } }) => ({
      receipt: receiptFor(this.workspaceId, request, verdict),
      charges: verdict.charges,
    }));
    const refusals = await reserve(this.tx, balances, spends);
    await uses.count(spends.filter((_, index) => !refusals[index]).map(({ receipt }) => receipt));
    return new Map(
      cleared.map((step, index) => {
        const refusal = refusals[index];
        return [step, refusal ? refused(refusal) : this.#allow(step, spends[index]!.receipt.id)];
      }),
    );
  }

  #allow({ entry: { request, fingerprint }, connection }: Cleared, actionId: string): Disposition {
    const { agentId, key } = request;
    if (key !== null) this.#keys.push({ agentId, key, fingerprint, actionId, held: false });
    return { kind: 'allowed', actionId, connection };
  }

  async #save(): Promise<void> {
    const { tx, workspaceId } = this;
    await refreshStaleness(tx, this.#holds);
    for (const hold of this.#holds.filter(({ rung }) => rung === 'AUTO')) {
      move(tx, hold, 'APPROVED', { runsAt: hold.heldAt });
      tx.afterCommit(() => void queueDelivery(this.parts.queues, hold));
    }
    await insertHolds(tx, this.#holds);
    // The ask keeps its hold for as long as it waits.
    for (const hold of this.#holds) hold.sealedEnvelope = null;
    await saveAskKeys(tx, workspaceId, this.#keys);
  }
}

/** Runs a step on each entry in order. A caller's bad input becomes that entry's result, and the batch goes on. */
export async function eachInTurn<Result>(
  entries: (Entry | ApiError)[],
  step: (entry: Entry) => Promise<Result>,
): Promise<(Result | ApiError)[]> {
  const results: (Result | ApiError)[] = [];
  for (const entry of entries) {
    try {
      results.push(entry instanceof ApiError ? entry : await step(entry));
    } catch (error) {
      if (!isCallersError(error)) throw error;
      results.push(error);
    }
  }
  return results;
}
