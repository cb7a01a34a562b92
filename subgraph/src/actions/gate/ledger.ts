import { Combiner } from '../../platform/combiner.ts';
import { ApiError } from '../../platform/errors.ts';
import type { Platform } from '../../platform/platform.ts';
import { threadFor } from '../../platform/threads/payload-threads.ts';
import { FairTurns, Turns } from '../../platform/turns.ts';
import { fingerprintInSession, fingerprintOf } from '../../policy/digest.ts';
import type { Verdict } from '../../policy/verdict.ts';
import type { CachedSnapshot } from '../../settings/settings.service.ts';
import type { Disposition } from './disposition.ts';
import { scanPayload } from './large-payload.ts';
import { eachInTurn, LedgerBatch, type Entry, type EntryResult, type LedgerParts } from './ledger-batch.ts';
import type { GateRequest } from './request.ts';
import { screen } from './screen.ts';

const MAX_BATCH = 100;

/** A caller's context is ignored for a tool that has a connection, so it does not make a call a new one. */
async function fingerprintFor(request: GateRequest, { routes }: CachedSnapshot): Promise<string> {
  const { agentId, tool, payload, largeJson, session } = request;
  const ask = { agentId, tool, context: routes.has(tool) ? null : request.context };
  const fingerprint = largeJson
    ? await threadFor(largeJson.length).run(request, 'fingerprint', largeJson, ask)
    : fingerprintOf({ ...ask, payload });
  return session ? fingerprintInSession(fingerprint, session.runId) : fingerprint;
}

/** The part of the gate that needs a transaction: repeats, holds, and whatever Handrail is to perform. */
export class Ledger {
  readonly #batches: Combiner<Entry, EntryResult>;
  /** One agent fills half a batch at most, so that another's ask is in the next one. */
  readonly #smallAsks = new Turns(MAX_BATCH / 2);
  /** An agent's large asks go one at a time, so that each finds the quota as the last one left it. */
  readonly #largeAsks = new Turns(1);
  /** A large payload has a transaction to itself, so that a batch stays small and small asks do not wait for it. */
  readonly #ownTransactions = new FairTurns({ agent: 1, workspace: 1, process: 3 });

  constructor(
    private readonly platform: Platform,
    private readonly parts: LedgerParts,
  ) {
    this.#batches = new Combiner((workspaceId, entries) => this.#run(workspaceId, entries), MAX_BATCH);
  }

  /** An ask waits behind its own agent's before it takes a connection. */
  enter(request: GateRequest, settings: CachedSnapshot, verdict: Verdict): Promise<Disposition> {
    const { workspaceId, agentId, tool, largeJson } = request;
    return (largeJson ? this.#largeAsks : this.#smallAsks).take(`${workspaceId} ${agentId}`, async () => {
      const fingerprint = await fingerprintFor(request, settings);
      let entry: Entry = {
        request,
        settings,
        verdict,
        fingerprint,
        mayRepeat: settings.mayRepeat(agentId, tool),
      };
      for (;;) {
        const result = await this.#submit(entry);
        if (result instanceof ApiError) throw result;
        if (result === 'deferred') continue;
        if (!('unscanned' in result)) return result;
        entry = { ...entry, scan: await scanPayload(this.parts.content, result.unscanned) };
      }
    });
  }

  async #submit(entry: Entry): Promise<EntryResult> {
    const { request } = entry;
    if (!request.largeJson) return this.#batches.submit(request.workspaceId, entry);
    const [result] = await this.#ownTransactions.take(request, () => this.#run(request.workspaceId, [entry]));
    return result!;
  }

  /** Asks may have queued for long, so they are judged again if the settings have changed, as by a pause. */
  async #run(workspaceId: string, queued: Entry[]): Promise<EntryResult[]> {
    const settings = await this.parts.settings.cached(workspaceId);
    const entries = await eachInTurn(queued, async (entry) =>
      entry.settings === settings ? entry : { ...entry, settings, verdict: screen(settings, entry.request) },
    );
    return this.platform.database.transaction((tx) =>
      new LedgerBatch(tx, settings, this.parts).enter(entries),
    );
  }
}
