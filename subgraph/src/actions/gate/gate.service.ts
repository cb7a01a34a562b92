import type { Reach } from '../../callers/caller.ts';
import type { CapsService } from '../caps/caps.service.ts';
import { markHeard } from '../holds/heard.ts';
import type { HeldAction } from '../holds/held-action.entity.ts';
import { OPEN_STATES } from '../holds/states.ts';
import { isCallersError } from '../../platform/errors.ts';
import type { Platform } from '../../platform/platform.ts';
import { isRead, type Category } from '../../policy/categories.ts';
import { isPauseRail, pausedBy } from '../../policy/gate.ts';
import type { Decision, Refuse } from '../../policy/verdict.ts';
import type { ReceiptsService } from '../../record/receipts/receipts.service.ts';
import { receiptFor } from '../../record/receipts/receipts.ts';
import type { RunStates } from '../../settings/run-states.ts';
import type { CachedSnapshot, SettingsService } from '../../settings/settings.service.ts';
import type { Answer, GateInput, GateVerdict } from './gate.types.ts';
import type { HoldVerdicts } from './hold-verdicts.ts';
import { firstRefusal, refused, screen, STORE_REFUSAL, type Judgement } from './judgement.ts';
import type { Ledger } from './ledger.ts';
import type { Performer } from './performer.ts';
import type { Reporter } from './reporter.ts';
import { readRequest, type GateRequest } from './request.ts';
import { ensureAgent } from '../../settings/gated-agent.store.ts';

export interface GateParts {
  settings: SettingsService;
  runStates: RunStates;
  caps: CapsService;
  receipts: ReceiptsService;
  ledger: Ledger;
  holdVerdicts: HoldVerdicts;
  performer: Performer;
  reporter: Reporter;
}

interface Judged {
  judgement: Judgement;
  category: Category | null;
  /** A pause that covers the caller, whatever state its run is in. */
  pause: Refuse | null;
  /** As a new ask, it would go ahead without a person. */
  unopposed: boolean;
}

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
    reach: Reach,
    input: GateInput,
    options: { perform: boolean; departure: () => AbortSignal },
  ): Promise<GateVerdict> {
    const request = readRequest(reach, input, options.perform);
    let answer: Answer | null = null;
    while (!answer) answer = await this.#ask(reach, request, options.departure);
    this.platform.metrics.evaluations.inc({ outcome: answer.outcome });
    return { ...answer, replayed: answer.replayed ?? false };
  }

  /** Null if another retry took the one replay meanwhile, which makes this a new ask. */
  async #ask(reach: Reach, request: GateRequest, departure: () => AbortSignal): Promise<Answer | null> {
    const startedAt = performance.now();
    const judged = await this.#judge(request);
    this.platform.metrics.gateSeconds.observe((performance.now() - startedAt) / 1000);
    let answer = await this.#answer(request, judged);
    const waits = answer.outcome === 'HOLD' && request.waitSeconds > 0;
    if (waits)
      answer = await this.parts.holdVerdicts.awaited(reach, answer, request.waitSeconds, departure());
    const hold = answer.heldAction;
    if (answer.outcome !== 'PERFORMED' || !hold) return answer;

    // The caller must hear what happened even if that cannot be stored. The cost is one more replay.
    const heard = await markHeard(this.platform.database, hold, departure()).catch(this.#survive);
    const awaited = request.waitingFor === hold.id;
    if (waits || (awaited && heard !== 'already')) return answer;
    if (request.key !== null) return { ...answer, replayed: true };
    // A retry that loses the race must not run the action a second time with nobody asked.
    if (heard === 'already' && !awaited && !judged.unopposed) return null;
    return { ...answer, replayed: true, message: asReplay(answer.message, hold) };
  }

  async #judge(request: GateRequest): Promise<Judged> {
    const { workspaceId, agentId, runId } = request;
    let settings: CachedSnapshot;
    try {
      if (runId !== null) request.run = await this.parts.runStates.cached({ workspaceId, agentId, runId });
      // Last, because safe mode may have begun while the run was being read.
      settings = await this.parts.settings.cached(workspaceId);
    } catch (error) {
      this.#survive(error);
      return { judgement: refused(STORE_REFUSAL), category: null, pause: null, unopposed: false };
    }
    if (!settings.agents.has(agentId)) {
      await this.platform.database
        .transaction((tx) => ensureAgent(tx, workspaceId, agentId))
        .catch(this.#survive);
    }
    const decision = screen(settings, request);
    if (!decision.classification) {
      this.platform.metrics.unclassified.inc();
      if (!decision.objection) this.parts.reporter.unclassified(request);
    }
    const judgement = await this.#consultStore(request, settings, decision).catch((error: unknown) => {
      this.#survive(error);
      return this.#withoutStore(request, settings, decision);
    });
    const run = request.run && { ...request.run, state: 'RUNNING' as const };
    const pause = decision.objection && pausedBy(settings, { agentId, run });
    return {
      judgement,
      category: decision.deciding?.category ?? null,
      pause,
      unopposed: !decision.objection,
    };
  }

  /** An ask with no key, no hold to match and no cap to meet does not touch the database. */
  async #consultStore(
    request: GateRequest,
    settings: CachedSnapshot,
    decision: Decision,
  ): Promise<Judgement> {
    const { objection, charges } = decision;
    const mayRepeat =
      request.key !== null ||
      request.waitingFor !== null ||
      settings.mayRepeat(request.agentId, request.tool);
    if (objection?.outcome === 'REFUSE' && !mayRepeat)
      return refused(await firstRefusal(this.platform.database, decision, objection));
    if (objection || mayRepeat || request.perform)
      return this.parts.ledger.judge(request, settings, decision);
    if (charges.length === 0) return this.#allowUncapped(request, decision);
    const receipt = receiptFor(request.workspaceId, request, decision);
    const refusal = await this.parts.caps.reserve({ receipt, charges });
    return refusal ? refused(refusal) : { kind: 'allowed', actionId: receipt.id };
  }

  /** A refusal stands, and a free read is harmless even twice. Anything else needed the database. */
  #withoutStore(request: GateRequest, settings: CachedSnapshot, decision: Decision): Judgement {
    const { objection, classification, charges, cost } = decision;
    if (objection?.outcome === 'REFUSE') return refused(objection);
    const freeRead =
      !objection && cost === 0 && charges.length === 0 && classification?.categories.every(isRead);
    if (freeRead && !request.perform && !settings.mayRepeat(request.agentId, request.tool))
      return this.#allowUncapped(request, decision);
    return refused({ ...STORE_REFUSAL, rail: objection?.rail ?? (charges.length > 0 ? 'CAPS' : 'LADDER') });
  }

  #allowUncapped(request: GateRequest, decision: Decision): Judgement {
    const receipt = receiptFor(request.workspaceId, request, decision);
    this.parts.receipts.buffer.push(receipt);
    return { kind: 'allowed', actionId: receipt.id };
  }

  async #answer(request: GateRequest, { judgement, category, pause }: Judged): Promise<Answer> {
    const { performer, reporter, holdVerdicts } = this.parts;
    switch (judgement.kind) {
      case 'refused':
        return this.#refuse(request, judgement.refusal, category);
      case 'allowed': {
        const { actionId, connection } = judgement;
        if (connection) return { ...(await performer.perform(request, actionId, connection)), category };
        return { outcome: 'ALLOW', actionId, category, message: 'Go ahead.' };
      }
      case 'held':
        reporter.report(request, judgement.objection, judgement.hold.category, judgement.hold.id);
        return holdVerdicts.now(request, judgement.hold);
      case 'queued':
        return holdVerdicts.now(request, judgement.hold);
      case 'repeatsAllowed':
        return { ...performer.repeat(judgement.earlier), category, replayed: true };
      case 'repeatsHold':
        return this.#repeat(request, judgement.hold, pause);
    }
  }

  async #repeat(request: GateRequest, hold: HeldAction, pause: Refuse | null): Promise<Answer> {
    if (pause && OPEN_STATES.includes(hold.state)) {
      const advice = 'This action is still held: ask again with the same call once a person has resumed it.';
      return { ...(await this.#refuse(request, { ...pause, advice }, hold.category)), heldAction: hold };
    }
    try {
      const verdict = await this.parts.holdVerdicts.now(request, hold);
      if (verdict.outcome === 'REFUSE') {
        const summary = `${request.tool} repeats an action that is ${verdict.heldAction?.state}.`;
        this.parts.reporter.report(
          request,
          { outcome: 'REFUSE', rail: hold.rail, reason: 'POLICY_REFUSED', summary },
          hold.category,
          hold.id,
        );
      }
      return verdict;
    } catch (error) {
      this.#survive(error);
      return this.#refuse(request, STORE_REFUSAL, hold.category);
    }
  }

  async #refuse(request: GateRequest, refusal: Refuse, category: Category | null): Promise<Answer> {
    const { rail, reason, summary, advice } = refusal;
    const { workspaceId, agentId, run } = request;
    this.parts.reporter.report(request, refusal, category);
    if (run?.state === 'RUNNING' && isPauseRail(rail)) {
      await this.parts.runStates.park({ workspaceId, agentId, runId: run.id }).catch(this.#survive);
    }
    return { outcome: 'REFUSE', category, rail, reason, message: `${summary} ${advice}` };
  }

  /** Bad input is the caller's error. Anything else is a fault that the gate answers around. */
  readonly #survive = (error: unknown): void => {
    if (isCallersError(error)) throw error;
    if (!this.platform.safeMode.active)
      this.platform.log.error({ err: error }, 'The gate could not use the database');
  };
}
