import { Combiner } from '../../platform/combiner.ts';
import { ApiError } from '../../platform/errors.ts';
import type { Platform } from '../../platform/platform.ts';
import { fingerprintInSession, fingerprintOf } from '../../policy/digest.ts';
import type { Verdict } from '../../policy/verdict.ts';
import type { CachedSnapshot } from '../../settings/settings.service.ts';
import type { Disposition } from './disposition.ts';
import { LedgerBatch, type Entry, type EntryResult, type LedgerParts } from './ledger-batch.ts';
import type { GateRequest } from './request.ts';

const MAX_BATCH = 100;
/** A larger payload has a transaction to itself, so that a batch stays small and small asks do not wait for it. */
const MAX_BATCHED_BYTES = 64 * 1024;

/** The part of the gate that needs a transaction: repeats, holds, and whatever Handrail is to perform. */
export class Ledger {
  readonly #batches: Combiner<Entry, EntryResult>;

  constructor(
    private readonly platform: Platform,
    private readonly parts: LedgerParts,
  ) {
    this.#batches = new Combiner((workspaceId, entries) => this.#run(workspaceId, entries), MAX_BATCH);
  }

  async enter(request: GateRequest, settings: CachedSnapshot, verdict: Verdict): Promise<Disposition> {
    const { workspaceId, agentId, tool, payload, session } = request;
    // A caller's context is ignored for a tool that has a connection, so it does not make a call a new one.
    const fingerprint = fingerprintOf(settings.routes.has(tool) ? { agentId, tool, payload } : request);
    const entry: Entry = {
      request,
      settings,
      verdict,
      fingerprint: session ? fingerprintInSession(fingerprint, session.runId) : fingerprint,
      mayRepeat: settings.mayRepeat(agentId, tool),
    };
    const alone = JSON.stringify(payload).length > MAX_BATCHED_BYTES;
    let result: EntryResult = 'deferred';
    while (result === 'deferred')
      result = alone
        ? (await this.#run(workspaceId, [entry]))[0]!
        : await this.#batches.submit(workspaceId, entry);
    if (result instanceof ApiError) throw result;
    return result;
  }

  #run(workspaceId: string, entries: Entry[]): Promise<EntryResult[]> {
    return this.platform.database.transaction((tx) =>
      new LedgerBatch(tx, workspaceId, this.parts).enter(entries),
    );
  }
}
