import { checkCaps } from '../../actions/caps/balances.ts';
import type { GateInput } from '../../actions/gate/gate.types.ts';
import { readRequest } from '../../actions/gate/request.ts';
import { firstRefusal, screenNewAsk } from '../../actions/gate/screen.ts';
import { findingsOf } from '../../actions/holds/action-finding.ts';
import { credentialRefusal } from '../../actions/holds/payload-checks.ts';
import { namedAgent, type Caller } from '../../callers/caller.ts';
import { ApiError } from '../../platform/errors.ts';
import type { Platform } from '../../platform/platform.ts';
import { compileRules, type Rule } from '../../policy/rules.ts';
import { verdictOf, type RefuseFinding, type Verdict } from '../../policy/verdict.ts';
import type { RunStates } from '../../settings/run-states.ts';
import type { SettingsService } from '../../settings/settings.service.ts';
import type { Snapshot } from '../../settings/snapshot.ts';
import { readRule, type RulesService } from '../rules/rules.service.ts';
import type { ActionExplanation } from './action-explanation.type.ts';

interface Draft {
  rule: Rule;
  replacesRuleId?: string | null;
}

/** No agent can have this id, so no agent's own settings apply to it. */
const NO_AGENT = '';

/** Tries a call against the gate, and writes nothing. */
export class ExplainService {
  constructor(
    private readonly platform: Platform,
    private readonly settings: SettingsService,
    private readonly runStates: RunStates,
    private readonly rules: RulesService,
  ) {}

  async explain(caller: Caller, input: GateInput, draft: Draft | null): Promise<ActionExplanation> {
    const request = readRequest(caller, input, false, namedAgent(caller, input.agentId) ?? NO_AGENT);
    const { workspaceId, agentId, runId } = request;
    if (runId !== null)
      request.run = await this.runStates.current(this.platform.database, { workspaceId, agentId, runId });
    // A real ask would start or revive its session's run.
    if (request.session && request.run && request.run.state !== 'CANCELLED') request.run.state = 'RUNNING';
    const stored = await this.settings.cached(workspaceId);
    const settings = draft ? await this.#withDraft(caller, stored, draft) : stored;

    const screened = await screenNewAsk(settings, request);
    const refusal = await this.#refusal(screened, request.payload);
    const findings = [...new Set([...screened.findings, ...(refusal ? [refusal] : [])])];
    const verdict = { ...verdictOf(screened, findings), decisive: refusal ?? screened.decisive };
    const { decisive } = verdict;
    return {
      outcome: decisive?.outcome ?? 'ALLOW',
      message: decisive?.summary ?? `${request.tool} would go ahead.`,
      rail: decisive?.rail ?? null,
      reason: decisive?.reason ?? null,
      objections: findings.map(({ summary }) => summary),
      categories: verdict.categories,
      findings: findingsOf(settings, request, verdict),
    };
  }

  /** Adds the checks that the gate makes after the rails: what is left of the caps, and credentials in a hold. */
  async #refusal(verdict: Verdict, payload: unknown): Promise<RefuseFinding | null> {
    const { database } = this.platform;
    const { decisive, charges } = verdict;
    if (decisive?.outcome === 'REFUSE') return firstRefusal(database, verdict, decisive);
    return (await checkCaps(database, charges)) ?? (decisive ? credentialRefusal(payload) : null);
  }

  async #withDraft(caller: Caller, settings: Snapshot, { rule, replacesRuleId }: Draft): Promise<Snapshot> {
    if (caller.kind === 'key')
      throw new ApiError('FORBIDDEN', 'Only a signed-in person can try a draft rule.');
    const draft = readRule(rule);
    const kept = (await this.rules.list(caller)).filter(({ id }) => id !== replacesRuleId?.toLowerCase());
    return { ...settings, rulesFor: compileRules([...kept, draft], settings.classify) };
  }
}
