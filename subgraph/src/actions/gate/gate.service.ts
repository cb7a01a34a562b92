import type { Caller } from '../../callers/caller.ts';
import type { CapsService } from '../caps/caps.service.ts';
import { markHeard } from '../holds/heard.ts';
import type { HeldAction } from '../holds/held-action.entity.ts';
import { clearAwaited } from '../holds/held-action-writes.store.ts';
import type { Relay } from '../holds/relay.ts';
import { OPEN_STATES } from '../holds/states.ts';
import { isCallersError } from '../../platform/errors.ts';
import type { Platform } from '../../platform/platform.ts';
import { type Category } from '../../policy/categories.ts';
import { isPauseRail, pausedBy } from '../../policy/gate.ts';
import { isPermitted, type RefuseFinding, type Verdict } from '../../policy/verdict.ts';
import type { ReceiptsService } from '../../record/receipts/receipts.service.ts';
import { receiptFor } from '../../record/receipts/receipts.ts';
import type { RunStates } from '../../settings/run-states.ts';
import type { CachedSnapshot, Judged, SettingsService } from '../../settings/settings.service.ts';
import { traceAsk } from './ask-span.ts';
import { refused, type Disposition } from './disposition.ts';
import type { EscalatedAnswers } from './escalated-answers.ts';
import type { Answer, GateInput, GateVerdict } from './gate.types.ts';
import { repeatSummary, type HoldAnswers } from './hold-answers.ts';
import type { Ledger } from './ledger.ts';
import type { Performer } from './performer.ts';
import type { Reporter } from './reporter.ts';
import { dropPayload, readRequest, type GateRequest } from './request.ts';
import { ensureAgent } from '../../settings/gated-agent.store.ts';
import { isFreeRead, storeRefusal } from './without-store.ts';
import { firstRefusal, screenNewAsk } from './screen.ts';
import { isSpentFor, willAwait } from './session-calls.ts';
import { verdictStands } from './verdict-stands.ts';
import { describeCall } from '../../record/history/call-details.ts';

export interface GateParts {
  settings: SettingsService;
  runStates: RunStates;
  caps: CapsService;
  receipts: ReceiptsService;
  ledger: Ledger;
  holdAnswers: HoldAnswers;
  performer: Performer;
  reporter: Reporter;
  escalatedAnswers: EscalatedAnswers;
}

/** A disposition, with the parts of the verdict that its answer needs. */
interface Disposed {
  disposition: Disposition;
  category: Category | null;
  categories?: readonly Category[];
  /** A pause that covers the caller, whatever state its run is in. */
  pause: RefuseFinding | null;
  /** True if no rail had a finding, so that a new ask would go ahead without a person. */
  unopposed: boolean;
}

/** An outdated ask has left nothing behind, and is to be judged again: its verdict changed while it waited. */
type Consulted = Disposition | 'outdated';

const judged = (request: GateRequest, on: CachedSnapshot, verdict: Verdict): Judged => ({
  on,
  standsOn: (latest) => verdictStands(latest, request, verdict),
});

const asReplay = (message: string, { closedAt }: HeldAction) =>
  `This is a replay: nothing ran just now, and this is the outcome of the same call from ${closedAt?.toISOString()}. ` +
  `${message} If you mean to do it another time, send the call again, and it will be a new ask.`;

/** The one gate. Every surface asks here. */
export class GateService {
  constructor(
    private readonly platform: Platform,
    private readonly parts: GateParts,
  ) {}

  async ask(
    caller: Caller,
    input: GateInput,
    options: {
      perform: boolean;
      departure: () => AbortSignal;
      onWait?: (payload: unknown) => void;
      onHold?: GateRequest['onHold'];
      relay?: Relay;
    },
  ): Promise<GateVerdict> {
    const request = readRequest(caller, input, options.perform);
    request.onWait = () => dropPayload(request, input, options.onWait);
    request.onHold = options.onHold;
    request.relay = options.relay;
    return traceAsk(this.platform.tracing, request, () =>
      this.#askUntilAnswered(caller, request, options.departure),
    );
  }

  async #askUntilAnswered(
    caller: Caller,
    request: GateRequest,
    departure: () => AbortSignal,
  ): Promise<GateVerdict> {
    const waitsUntil = performance.now() + request.waitSeconds * 1000;
    let answer: Answer | null;
    while (!(answer = await this.#ask(caller, request, departure)))
      request.waitSeconds = Math.max(0, waitsUntil - performance.now()) / 1000;
    this.platform.metrics.evaluations.inc({ outcome: answer.outcome });
    answer = await this.parts.escalatedAnswers.addTo(answer, request, departure);
    return {
      ...answer,
      replayed: answer.replayed ?? false,
      escalationAnswers: answer.escalationAnswers ?? [],
    };
  }

  /** An outcome is replayed once to a caller with no key. Returns null if a concurrent retry took that replay, or another call of the session took the approval, so that this one starts again as a new ask. */
  async #ask(caller: Caller, request: GateRequest, departure: () => AbortSignal): Promise<Answer | null> {
    const startedAt = performance.now();
    const disposed = await this.#dispose(request);
    this.platform.metrics.gateSeconds.observe((performance.now() - startedAt) / 1000);
    let answer = await this.#answer(caller, request, disposed);
    const waits = answer.outcome === 'HOLD' && request.waitSeconds > 0;
    if (waits) answer = await this.parts.holdAnswers.awaited(caller, answer, request, departure());
    const hold = answer.heldAction;
    if (hold && willAwait(request, hold))
      await clearAwaited(this.platform.database, hold.id).catch(this.#survive);
    if (hold && answer.outcome !== 'CLAIMED' && isSpentFor(request, hold)) return null;
    // Once the agent has heard a "not yet" and its reason, the same call is a new ask.
    if (hold?.mayAskAgain) await markHeard(this.platform.database, hold, departure()).catch(this.#survive);
    if (answer.outcome !== 'PERFORMED' || !hold) return answer;

    // The caller is told the outcome even if the mark cannot be stored. Its next ask is then a replay too.
    const heard = await markHeard(this.platform.database, hold, departure()).catch(this.#survive);
    const awaited = request.waitingFor === hold.id;
    if (waits || (awaited && heard !== 'already')) return answer;
    if (request.key !== null) return { ...answer, replayed: true };
    // A retry that loses the race must not run the action a second time with nobody asked.
    if (heard === 'already' && !awaited && !disposed.unopposed) return null;
    return { ...answer, replayed: true, message: asReplay(answer.message, hold) };
  }

  async #dispose(request: GateRequest): Promise<Disposed> {
    const { workspaceId, agentId, runId, session } = request;
    let settings: CachedSnapshot;
    try {
      if (runId !== null) {
        const { runStates } = this.parts;
        const key = { workspaceId, agentId, runId };
        request.run = await (session ? runStates.ofSession(key, session.project) : runStates.cached(key));
      }
      // The settings are read last, because safe mode may have begun while the run was being read.
      settings = await this.parts.settings.cached(workspaceId);
    } catch (error) {
      this.#survive(error);
      return { disposition: refused(this.#storeRefusal()), category: null, pause: null, unopposed: false };
    }
    if (!settings.agents.has(agentId)) {
      await this.platform.database
        .transaction((tx) => ensureAgent(tx, workspaceId, agentId))
        .catch(this.#survive);
    }
    const verdict = await screenNewAsk(settings, request);
    request.sealDetails = await describeCall(this.platform, settings, request, verdict);
    if (!verdict.classification) {
      this.platform.metrics.unclassified.inc();
      if (!verdict.decisive) this.parts.reporter.unclassified(request);
    }
    const disposition = await this.#consultStore(request, settings, verdict).catch((error: unknown) => {
      this.#survive(error);
      return this.#withoutStore(request, settings, verdict);
    });
    if (disposition === 'outdated') return this.#dispose(request);
    const run = request.run && { ...request.run, state: 'RUNNING' as const };
    const pause = verdict.decisive && pausedBy(settings, { agentId, run });
    return {
      disposition,
      category: verdict.deciding?.category ?? null,
      categories: verdict.categories,
      pause,
      unopposed: !verdict.decisive,
    };
  }

  /** An ask with no key, no hold to match, no permission to use and no cap to meet only has its receipt to store. */
  async #consultStore(request: GateRequest, settings: CachedSnapshot, verdict: Verdict): Promise<Consulted> {
    const { decisive, charges } = verdict;
    const mayRepeat =
      request.key !== null ||
      request.waitingFor !== null ||
      settings.mayRepeat(request.agentId, request.tool);
    if (decisive?.outcome === 'REFUSE' && !mayRepeat)
      return refused(await firstRefusal(this.platform.database, verdict, decisive));
    if (decisive || mayRepeat || request.perform || isPermitted(verdict))
      return this.parts.ledger.enter(request, settings, verdict);
    if (charges.length === 0) return this.#allowUncapped(request, settings, verdict);
    const receipt = receiptFor(request.workspaceId, request, verdict);
    const refusal = await this.parts.caps.reserve({ receipt, charges }, judged(request, settings, verdict));
    if (refusal === 'outdated') return refusal;
    return refusal ? refused(refusal) : { kind: 'allowed', actionId: receipt.id };
  }

  /** Without the database, a refusal stands and a free read goes ahead, since reading twice is harmless. The rest is refused. */
  async #withoutStore(request: GateRequest, settings: CachedSnapshot, verdict: Verdict): Promise<Consulted> {
    const { decisive, charges } = verdict;
    if (decisive?.outcome === 'REFUSE') return refused(decisive);
    const rail = decisive?.rail ?? (charges.length > 0 ? 'CAPS' : 'LADDER');
    const allowed =
      isFreeRead(verdict) &&
      !request.perform &&
      !settings.mayRepeat(request.agentId, request.tool) &&
      (await this.#allowUncapped(request, settings, verdict).catch(this.#survive));
    return allowed || refused({ ...this.#storeRefusal(), rail });
  }

  /** The receipt has no transaction to be checked in, so it is withdrawn if the verdict has changed by its commit. */
  async #allowUncapped(request: GateRequest, settings: CachedSnapshot, verdict: Verdict): Promise<Consulted> {
    const { writer } = this.parts.receipts;
    const receipt = receiptFor(request.workspaceId, request, verdict);
    await writer.commit(receipt, { isFreeRead: isFreeRead(verdict) });
    if (await this.parts.settings.stands(judged(request, settings, verdict)).catch(this.#survive))
      return { kind: 'allowed', actionId: receipt.id };
    writer.withdrawn.push(receipt.id);
    await writer.withdrawn.flush();
    return 'outdated';
  }

  #storeRefusal(): RefuseFinding {
    return storeRefusal(this.platform.safeMode.cause);
  }

  async #answer(
    caller: Caller,
    request: GateRequest,
    { disposition, category, categories = [], pause }: Disposed,
  ): Promise<Answer> {
    const { performer, reporter, holdAnswers } = this.parts;
    switch (disposition.kind) {
      case 'refused':
        return this.#refuse(request, disposition.refusal, category);
      case 'allowed': {
        const { actionId, connection } = disposition;
        if (connection)
          return { ...(await performer.perform(request, actionId, connection, categories)), category };
        return { outcome: 'ALLOW', actionId, category, message: 'Go ahead.' };
      }
      case 'held': {
        const { finding, hold, approverIds } = disposition;
        reporter.report(request, finding, hold.category, hold.id, approverIds);
        return holdAnswers.now(caller, hold);
      }
      case 'queued':
        return holdAnswers.now(caller, disposition.hold);
      case 'repeatsAllowed':
        return { ...performer.repeat(disposition.earlier), category, replayed: true };
      case 'repeatsHold':
        return this.#repeat(caller, request, disposition.hold, pause);
    }
  }

  async #repeat(
    caller: Caller,
    request: GateRequest,
    hold: HeldAction,
    pause: RefuseFinding | null,
  ): Promise<Answer> {
    if (pause && OPEN_STATES.includes(hold.state)) {
      const advice = 'This action is still held: ask again with the same call once a person has resumed it.';
      return { ...(await this.#refuse(request, { ...pause, advice }, hold.category)), heldAction: hold };
    }
    try {
      const answer = await this.parts.holdAnswers.now(caller, hold);
      if (answer.outcome === 'REFUSE') {
        const summary = repeatSummary(answer.heldAction ?? hold);
        this.parts.reporter.report(
          request,
          { outcome: 'REFUSE', rail: hold.rail, reason: 'POLICY_REFUSED', summary },
          hold.category,
          hold.id,
        );
      }
      return answer;
    } catch (error) {
      this.#survive(error);
      return this.#refuse(request, this.#storeRefusal(), hold.category);
    }
  }

  async #refuse(request: GateRequest, refusal: RefuseFinding, category: Category | null): Promise<Answer> {
    const { rail, reason, summary, advice } = refusal;
    const { workspaceId, agentId, run } = request;
    this.parts.reporter.report(request, refusal, category);
    if (run?.state === 'RUNNING' && isPauseRail(rail)) {
      await this.parts.runStates.park({ workspaceId, agentId, runId: run.id }).catch(this.#survive);
    }
    return { outcome: 'REFUSE', category, rail, reason, message: `${summary} ${advice}` };
  }

  /** Rethrows the caller's own bad input. Any other error is logged, and the gate still answers. */
  readonly #survive = (error: unknown): void => {
    if (isCallersError(error)) throw error;
    if (!this.platform.safeMode.active)
      this.platform.log.error({ err: error }, 'The gate could not use the database');
  };
}
