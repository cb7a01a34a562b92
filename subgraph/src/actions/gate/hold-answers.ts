import type { Caller } from '../../callers/caller.ts';
import type { ClaimsService } from '../holds/claims.service.ts';
import type { HeldAction } from '../holds/held-action.entity.ts';
import type { HeldActionsService } from '../holds/held-actions.service.ts';
import type { HeldContent } from '../holds/held-content.ts';
import { ApiError } from '../../platform/errors.ts';
import type { Platform } from '../../platform/platform.ts';
import { watch } from '../../platform/watch.ts';
import { AWAIT_DECISION } from '../../policy/verdict.ts';
import type { Answer } from './gate.types.ts';
import type { GateRequest } from './request.ts';
import { isSpentFor } from './session-calls.ts';
import { errorOf } from '../holds/held-error.ts';

const isShutOut = (error: unknown) =>
  error instanceof ApiError && (error.code === 'UNAUTHENTICATED' || error.code === 'FORBIDDEN');

const editNote = (hold: HeldAction) =>
  hold.edited ? ' A person edited it first: heldAction.payload is what counts.' : '';

function whyNot({ state, decisionNote, mayAskAgain, error }: HeldAction): string {
  const reason = decisionNote ? ` Their reason: ${decisionNote}` : '';
  const advice = mayAskAgain
    ? 'They mean "not yet": you may ask again later or with changes, and that will be a new request.'
    : 'Do not retry it.';
  if (state === 'REJECTED') return `A person rejected this action. ${advice}${reason}`;
  if (state === 'WITHDRAWN') return `A person withdrew their approval of this action. ${advice}${reason}`;
  if (state === 'UNREPORTED')
    return 'This action was begun, and its outcome was not reported. To do it again, use a new idempotencyKey.';
  if (state === 'UNKNOWN')
    return 'This action may already have happened, and a person has been asked to find out. Do not retry it.';
  return `This action did not run, and you may ask for it again. ${state === 'EXPIRED' ? 'It expired.' : error}`;
}

/** What the record says of an ask that is refused for repeating this hold. */
export function repeatSummary({ tool, state }: HeldAction): string {
  const mayHaveRun = state === 'UNKNOWN' || state === 'UNREPORTED';
  const fate = mayHaveRun
    ? 'may already have happened'
    : state === 'EXPIRED'
      ? 'expired'
      : `was ${state.toLowerCase()}`;
  return `${tool} repeats an action that ${fate}.`;
}

/** What an agent is told about a held action, each time that it asks. */
export class HoldAnswers {
  constructor(
    private readonly platform: Platform,
    private readonly heldActions: HeldActionsService,
    private readonly claims: ClaimsService,
    private readonly content: HeldContent,
  ) {}

  /** Claims the action if it is approved and the agent's own to perform. */
  async now(caller: Caller, hold: HeldAction): Promise<Answer> {
    if (hold.state !== 'APPROVED' || hold.connectionId !== null) return this.#describe(hold);
    const { claimToken, heldAction, message } = await this.claims.claim(caller, hold.id, 'ask');
    if (claimToken === null) return this.#describe(heldAction, message);
    const { id: actionId, category } = heldAction;
    const approved = `A person approved this action.${editNote(heldAction)} ${message}`;
    return { outcome: 'CLAIMED', actionId, category, heldAction, claimToken, message: approved };
  }

  /** Waits for something other than HOLD. A caller who has gone, or whose key is revoked meanwhile, is handed no claim. */
  async awaited(
    caller: Caller,
    first: Answer,
    request: GateRequest,
    departure: AbortSignal,
  ): Promise<Answer> {
    let answer = first;
    const id = first.heldAction?.id;
    if (id === undefined || departure.aborted) return first;
    request.onWait?.();
    const changes = watch<HeldAction>(this.platform.changes, {
      workspaceId: caller.workspaceId,
      topics: ['HELD_ACTIONS'],
      id,
      read: async () => [await this.heldActions.find(caller, id)].filter((hold) => hold !== null),
      rereadInMs: ({ runsAt, readAt }) =>
        runsAt && runsAt > readAt ? runsAt.getTime() - readAt.getTime() + 10 : null,
    });
    const stop = () => void changes.return?.();
    const timer = setTimeout(stop, request.waitSeconds * 1000);
    departure.addEventListener('abort', stop);
    const stopListening = this.platform.changes.listen(caller.workspaceId, ({ topic, ids = [] }) => {
      if (topic === 'ACCESS' && ids.some((revoked) => revoked === caller.id)) stop();
    });
    try {
      for await (const hold of changes) {
        if (departure.aborted) break;
        // If the store fails now, the last thing known to be true is still that the action is held.
        const latest = await this.now(caller, hold).catch((error: unknown) =>
          isShutOut(error) ? null : answer,
        );
        if (!latest) break;
        answer = latest;
        if (answer.outcome !== 'HOLD' || isSpentFor(request, answer.heldAction ?? hold)) break;
        request.onHold?.(hold);
      }
      return answer;
    } finally {
      clearTimeout(timer);
      stopListening();
      departure.removeEventListener('abort', stop);
    }
  }

  async #describe(hold: HeldAction, delay = 'It will run soon.'): Promise<Answer> {
    const { id: actionId, category, rail, reason, state } = hold;
    const about = { category, heldAction: hold };
    if (hold.rung === 'AUTO' && (state === 'APPROVED' || state === 'EXECUTING'))
      return {
        ...about,
        outcome: 'HOLD',
        message: `${hold.summary} Ask again with the same call for its result.`,
      };
    const held = (message: string) =>
      ({ ...about, outcome: 'HOLD', rail, reason, message: `${message} ${AWAIT_DECISION}` }) as const;
    if (state === 'WAITING') return held(hold.summary);
    if (state === 'APPROVED') return held(`A person approved this action. ${delay}`);
    if (state === 'EXECUTING') return held('This action is being performed.');
    if (state !== 'EXECUTED' && state !== 'FAILED') {
      return { ...about, outcome: 'REFUSE', rail, reason: 'POLICY_REFUSED', message: whyNot(hold) };
    }
    const message = `This action was ${hold.rung === 'AUTO' ? 'allowed' : 'approved'} and ${state === 'FAILED' ? 'failed' : 'has been performed'}. Do not perform it.${editNote(hold)}`;
    const { result, problem } = await this.content.readResult(hold, hold);
    return {
      ...about,
      outcome: 'PERFORMED',
      actionId,
      message: problem ? `${message} ${problem}` : message,
      error: errorOf(this.platform.cipher, hold),
      result,
    };
  }
}
