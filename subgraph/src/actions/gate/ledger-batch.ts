import { checkCaps, reserve } from '../caps/balances.ts';
import type { Deliverer, OpenConnection } from '../holds/delivery.ts';
import type { HeldAction } from '../holds/held-action.entity.ts';
import type { HeldContent } from '../holds/held-content.ts';
import { announce, move } from '../holds/lifecycle.ts';
import { assertDeliverable, credentialRefusal } from '../holds/payload-checks.ts';
import { queueDelivery } from '../holds/queue-delivery.ts';
import { refreshStaleness } from '../holds/staleness.ts';
import type { Transaction } from '../../platform/database/transaction.ts';
import { isCallersError, type ApiError } from '../../platform/errors.ts';
import type { Queues } from '../../platform/queues.ts';
import { GIVE_UP, refuse, type Decision, type Hold } from '../../policy/verdict.ts';
import { receiptFor } from '../../record/receipts/receipts.ts';
import type { RunStates } from '../../settings/run-states.ts';
import { announceHeldTool, type SettingsService } from '../../settings/settings.service.ts';
import type { Snapshot } from '../../settings/snapshot.ts';
import {
  findEarlier,
  findLastRun,
  lockAgents,
  rememberKeys,
  type AgentsView,
  type UsedKey,
} from './earlier-ask.ts';
import { firstRefusal, refused, screen, type Judgement } from './judgement.ts';
import { insertHolds, newHold } from './new-hold.ts';
import { onAuto } from './queued.ts';
import type { GateRequest } from './request.ts';

export interface LedgerParts {
  settings: SettingsService;
  runStates: RunStates;
  content: HeldContent;
  deliverer: Deliverer;
  queues: Queues;
}

/** One ask in a batch. It is left without an answer if it must first see what an earlier one of the batch became. */
export interface Entry {
  request: GateRequest;
  settings: Snapshot;
  decision: Decision;
  fingerprint: string;
  mayRepeat: boolean;
  answer?: Judgement | ApiError;
}

const MAX_WAITING = 1000;

const TOO_MANY_WAITING = refuse({
  rail: 'CAPS',
  reason: 'CAP_REACHED',
  summary: 'This agent has reached the limit of 1,000 actions waiting for a person.',
  advice: 'Retry when some have been decided.',
  ceiling: { waiting: MAX_WAITING },
});

const UNREADABLE_CONNECTION = refuse({
  rail: 'RULES',
  reason: 'POLICY_REFUSED',
  summary: "Handrail cannot decrypt this tool's connection, so nothing was sent.",
  advice: GIVE_UP,
});

const goesAhead = ({ request, decision }: Entry) => request.perform && !decision.objection;
const isQueued = (entry: Entry) =>
  goesAhead(entry) && entry.settings.routes.get(entry.request.tool)?.kind === 'QUEUE';
const needsHistory = (entry: Entry) =>
  entry.request.key !== null ||
  entry.request.waitingFor !== null ||
  entry.mayRepeat ||
  entry.decision.objection?.outcome === 'HOLD' ||
  isQueued(entry);
/** What a repeat of it would be recognised by. */
const identityOf = ({ request: { agentId, key }, fingerprint }: Entry) =>
  key === null ? fingerprint : `${agentId}\0${key}`;

/** One workspace's concurrent asks, judged in order in one transaction. */
export class LedgerBatch {
  readonly #written = new Set<string>();
  readonly #allowed: { entry: Entry; connection?: OpenConnection }[] = [];
  readonly #holds: HeldAction[] = [];
  readonly #keys: UsedKey[] = [];

  constructor(
    private readonly tx: Transaction,
    private readonly workspaceId: string,
    private readonly parts: LedgerParts,
  ) {}

  async judge(entries: Entry[]): Promise<void> {
    const { tx, workspaceId } = this;
    await this.#checkAgain(entries.filter(goesAhead));
    const agents = await lockAgents(tx, workspaceId, entries.filter(needsHistory));
    await eachUnanswered(entries, (entry) => this.#judgeOne(entry, agents));
    await this.#charge();
    await refreshStaleness(tx, this.#holds);
    for (const hold of this.#holds.filter(({ rung }) => rung === 'AUTO')) {
      move(tx, hold, 'APPROVED', { runsAt: hold.heldAt });
      tx.afterCommit(() => void queueDelivery(this.parts.queues, hold));
    }
    await insertHolds(tx, this.#holds);
    await rememberKeys(tx, workspaceId, this.#keys);
  }

  /** What Handrail itself performs is judged by the database, not by the cache. */
  async #checkAgain(entries: Entry[]): Promise<void> {
    if (entries.length === 0) return;
    const { tx, workspaceId, parts } = this;
    const settings = await parts.settings.current(tx, workspaceId);
    await eachUnanswered(entries, async (entry) => {
      const { agentId, runId } = entry.request;
      if (runId !== null)
        entry.request.run = await parts.runStates.current(tx, { workspaceId, agentId, runId });
      Object.assign(entry, { settings, decision: screen(settings, entry.request) });
    });
  }

  async #judgeOne(entry: Entry, agents: AgentsView): Promise<Judgement | void> {
    const { request, settings, decision, fingerprint } = entry;
    if (needsHistory(entry) && this.#written.has(identityOf(entry))) return;
    const earlier = agents.hasHistory(entry) && (await findEarlier(this.tx, request, fingerprint));
    if (earlier)
      return 'hold' in earlier
        ? { kind: 'repeatsHold', ...earlier }
        : { kind: 'repeatsAllowed', earlier: earlier.allowed };

    const { objection } = decision;
    if (objection?.outcome === 'REFUSE') return refused(await firstRefusal(this.tx, decision, objection));
    if (objection) return this.#hold(entry, objection, agents);
    // A job carries no authority, so even on Auto a worker needs a row to claim. Nobody decided it.
    if (isQueued(entry)) return this.#hold(entry, onAuto(request.tool, decision), agents);
    const route = request.perform ? settings.routes.get(request.tool) : undefined;
    await assertDeliverable(this.parts.deliverer, this.tx, route, request.tool, request.payload);
    const connection = route && (await this.parts.deliverer.tryOpen(this.tx, route.connectionId));
    if (connection === null) return refused(UNREADABLE_CONNECTION);
    if (request.key !== null) this.#written.add(identityOf(entry));
    this.#allowed.push({ entry, connection });
  }

  async #hold(entry: Entry, objection: Hold, agents: AgentsView): Promise<Judgement> {
    const { tx, workspaceId } = this;
    const { waiting, now } = agents;
    const { request, settings, decision, fingerprint } = entry;
    const { agentId, tool, payload, key } = request;
    const count = waiting.get(agentId) ?? 0;
    const refusal =
      count >= MAX_WAITING
        ? TOO_MANY_WAITING
        : ((await checkCaps(tx, decision.charges)) ?? (await credentialRefusal(payload)));
    if (refusal) return refused(refusal);
    await assertDeliverable(this.parts.deliverer, tx, settings.routes.get(tool), tool, payload);

    const hold = newHold(this.parts, entry, objection, now);
    if (agents.hasHistory(entry)) hold.repeatOfId = await findLastRun(tx, workspaceId, fingerprint);
    this.#holds.push(hold);
    this.#written.add(fingerprint).add(identityOf(entry));
    if (key !== null) this.#keys.push({ agentId, key, fingerprint, actionId: hold.id, held: true });
    announce(tx, hold);
    if (objection.rung === 'AUTO') return { kind: 'queued', hold };
    waiting.set(agentId, count + 1);
    if (!entry.mayRepeat) announceHeldTool(tx, hold);
    return { kind: 'held', hold, objection };
  }

  async #charge(): Promise<void> {
    const { tx, workspaceId } = this;
    const spends = this.#allowed.map(({ entry: { request, decision } }) => ({
      receipt: receiptFor(workspaceId, request, decision),
      charges: decision.charges,
    }));
    const refusals = await reserve(tx, spends);
    for (const [index, { entry, connection }] of this.#allowed.entries()) {
      const refusal = refusals[index];
      if (refusal) {
        entry.answer = refused(refusal);
        continue;
      }
      const { agentId, key } = entry.request;
      const actionId = spends[index]!.receipt.id;
      if (key !== null)
        this.#keys.push({ agentId, key, fingerprint: entry.fingerprint, actionId, held: false });
      entry.answer = { kind: 'allowed', actionId, connection };
    }
  }
}

/** One caller's bad input is that caller's answer, and costs the others nothing. */
async function eachUnanswered(
  entries: Entry[],
  judge: (entry: Entry) => Promise<Judgement | void>,
): Promise<void> {
  for (const entry of entries) {
    try {
      entry.answer ??= (await judge(entry)) ?? undefined;
    } catch (error) {
      if (!isCallersError(error)) throw error;
      entry.answer = error;
    }
  }
}
