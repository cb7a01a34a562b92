import { refund } from '../caps/balances.ts';
import { failedIfRead, onlyReads, type Delivery, type OpenConnection } from '../holds/delivery.ts';
import type { Platform } from '../../platform/platform.ts';
import type { Category } from '../../policy/categories.ts';
import { outcomeContext, type AskKey } from './ask-key.entity.ts';
import { deleteAskKey, saveSealedOutcome } from './ask-key.store.ts';
import type { Answer } from './gate.types.ts';
import type { GateRequest } from './request.ts';

const MESSAGES: Record<Delivery['status'], string> = {
  done: 'This action has been performed. Do not perform it again.',
  failed: 'This action was tried and failed. Do not retry it unchanged.',
  undelivered: 'Nothing was delivered and nothing was charged. It is safe to ask again.',
  unknown: 'This action may or may not have happened. Do not retry it; tell a person.',
};

/** For an undelivered call whose refund, and the release of its key, could not be stored. */
const unrefundedMessage = ({ key }: GateRequest) =>
  `Nothing was delivered, but the charge may stand. It is safe to ask again${key === null ? '' : ' with a new idempotency key'}.`;

const answerOf = (actionId: string | null, delivery: Delivery): Answer => ({
  outcome: 'PERFORMED',
  actionId,
  message: MESSAGES[delivery.status],
  result: 'result' in delivery ? delivery.result : null,
  error: 'error' in delivery ? delivery.error : null,
});

/** Performs what is on Auto, while the caller waits. */
export class Performer {
  constructor(private readonly platform: Platform) {}

  async perform(
    request: GateRequest,
    actionId: string,
    connection: OpenConnection,
    categories: readonly Category[],
  ): Promise<Answer> {
    const { agentId, tool, payload, runId, relay } = request;
    const delivery = await connection
      .deliver({ id: actionId, agentId, tool, payload, relay, isPlainRead: onlyReads(categories) }, runId)
      // As an error, this would tell the caller to try again, although the call may have been made.
      .catch((error: unknown): Delivery => {
        this.platform.log.error({ err: error, actionId }, 'The answer to an action could not be read');
        return { status: 'unknown', error: 'Handrail could not read the answer.' };
      })
      .then((outcome) => failedIfRead(outcome, categories));
    // The caller must hear what happened even if it cannot be stored. A repeat is then a DUPLICATE.
    try {
      await this.#remember(request, actionId, delivery);
    } catch (error) {
      this.platform.log.error({ err: error, actionId }, 'The outcome of an action could not be stored');
      if (delivery.status === 'undelivered')
        return { ...answerOf(actionId, delivery), message: unrefundedMessage(request) };
    }
    return answerOf(delivery.status === 'undelivered' ? null : actionId, delivery);
  }

  repeat({ actionId, sealedOutcome }: AskKey): Answer {
    if (sealedOutcome === null) {
      return {
        outcome: 'DUPLICATE',
        actionId,
        message: 'This idempotency key was already allowed once. Do not perform it again.',
      };
    }
    return answerOf(
      actionId,
      JSON.parse(this.platform.cipher.open(sealedOutcome, outcomeContext(actionId))) as Delivery,
    );
  }

  async #remember(
    { workspaceId, agentId, key }: GateRequest,
    actionId: string,
    delivery: Delivery,
  ): Promise<void> {
    const { database, cipher } = this.platform;
    if (delivery.status === 'undelivered') {
      await database.transaction(async (tx) => {
        await refund(tx, actionId);
        if (key !== null) await deleteAskKey(tx, { workspaceId, agentId, key });
      });
    } else if (key !== null) {
      const sealed = cipher.seal(JSON.stringify(delivery), outcomeContext(actionId));
      await saveSealedOutcome(database, { workspaceId, agentId, key }, sealed);
    }
  }
}
