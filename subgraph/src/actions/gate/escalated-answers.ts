import { Combiner } from '../../platform/combiner.ts';
import type { Platform } from '../../platform/platform.ts';
import { hashToken } from '../../platform/secrets/tokens.ts';
import { fingerprintOf } from '../../policy/digest.ts';
import { moneyHeadline } from '../../policy/money-headline.ts';
import { LEFT_TO_A_PERSON } from '../../policy/rails/ladder.ts';
import {
  readMoneyStandings,
  type Answered,
  type MoneyRequest,
  type MoneyStanding,
  type NewEscalation,
} from '../../record/escalations/escalation.store.ts';
import type { EscalationsService } from '../../record/escalations/escalations.service.ts';
import type { SettingsService } from '../../settings/settings.service.ts';
import type { Answer } from './gate.types.ts';
import type { GateRequest } from './request.ts';

/** With the limit on open escalations, this bounds what agents can store. A larger request keeps only its headline. */
const MAX_KEPT_BYTES = 64 * 1024;

const NO_ROOM =
  'Nobody has been asked, because too many such requests wait already. Tell the person you work for.';

const wantsMoneyMoved = ({ outcome, category, rail, reason }: Answer) =>
  outcome === 'REFUSE' && category === 'spend.commitment' && rail === 'LADDER' && reason !== 'SAFE_MODE';

const alreadyHandled = ({ answer }: Answered) =>
  `Do not retry; a person has already dealt with this same request. ${answer ? `Their answer: ${answer}` : 'They left no answer.'}`;

/** Puts each request to move money to a person, and brings people's answers back to the agent. */
export class EscalatedAnswers {
  readonly #standings = new Combiner<MoneyRequest, MoneyStanding>((_, asked) =>
    readMoneyStandings(this.platform.database, asked),
  );

  constructor(
    private readonly platform: Platform,
    private readonly settings: SettingsService,
    private readonly escalations: EscalationsService,
  ) {}

  /** Never changes the outcome, and never fails. */
  async addTo(answer: Answer, request: GateRequest, departure: () => AbortSignal): Promise<Answer> {
    let { message } = answer;
    let handled: Answered | null = null;
    if (wantsMoneyMoved(answer)) {
      const found = await this.#leaveToPerson(request);
      handled = found !== 'queued' && found?.resolvedAt ? found : null;
      const advice = handled ? alreadyHandled(handled) : found ? LEFT_TO_A_PERSON : NO_ROOM;
      message = message.replace(LEFT_TO_A_PERSON, () => advice);
    }
    const unheard = await this.#takeUnheard(answer, request, departure).catch(this.#logged([]));
    const escalationAnswers = unheard
      .filter(({ id }) => id !== handled?.id)
      .map((row) => {
        const { summary, headline } = this.escalations.content.withHeadline(row);
        return `A person answered an earlier request of yours (${headline ?? summary}): ${row.answer}`;
      });
    return { ...answer, escalationAnswers, message: [message, ...escalationAnswers].join('\n') };
  }

  async #takeUnheard(
    { outcome }: Answer,
    request: GateRequest,
    departure: () => AbortSignal,
  ): Promise<Answered[]> {
    const { workspaceId, agentId, session } = request;
    // A coding agent shows its model a hook's words only when the call is stopped, so the answer waits for that.
    if (this.platform.safeMode.active || (session !== null && outcome !== 'REFUSE')) return [];
    const settings = await this.settings.cached(workspaceId);
    if (!settings.answeredAgents.has(agentId) || departure().aborted) return [];
    return this.escalations.takeAnswers(workspaceId, agentId);
  }

  /** Returns the escalation, `queued` if it will be stored after an outage, or null if there is no room for it. */
  async #leaveToPerson(request: GateRequest): Promise<Answered | 'queued' | null> {
    const { masking, safeMode } = this.platform;
    const { workspaceId, agentId, tool, payload, payloadBytes } = request;
    const isKept = payloadBytes <= MAX_KEPT_BYTES;
    const foldKey = isKept
      ? fingerprintOf({ agentId, tool, payload })
      : hashToken(JSON.stringify([agentId, tool, payload]));
    const read = () =>
      this.#standings.submit('standings', { workspaceId, agentId, foldKey }).catch(this.#logged(null));
    const before = safeMode.active ? null : await read();
    // A retry must not open a second item, or a person might pay twice.
    if (before?.earlier) {
      if (!before.earlier.resolvedAt) this.escalations.raiseAgain(before.earlier.id);
      return before.earlier;
    }
    if (before && !before.hasRoom) return null;

    // What waits in memory through an outage has no payload, so that it stays small.
    const masked = isKept && before ? await masking.json(payload) : undefined;
    const escalation: NewEscalation = {
      workspaceId,
      agentId,
      tool,
      kind: 'MOVE_MONEY',
      foldKey,
      summary: `${agentId} asked to move money with ${tool}. An agent may never do that: if it should happen, do it by hand.`,
      request: {
        headline: moneyHeadline(tool, masked ?? payload),
        json: masked === undefined ? null : JSON.stringify(masked),
      },
    };
    this.escalations.raise(escalation);
    if (!before) return 'queued';
    await this.escalations.buffer.flush();
    const after = await read();
    return after ? after.earlier : 'queued';
  }

  #logged<Value>(fallback: Value) {
    return (error: unknown): Value => {
      if (!this.platform.safeMode.active)
        this.platform.log.error({ err: error }, 'The gate could not read escalations');
      return fallback;
    };
  }
}
