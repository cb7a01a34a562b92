import DataLoader from 'dataloader';
import type { Reach } from '../../callers/caller.ts';
import type { Queryable } from '../../platform/database/sql.ts';
import { mayBeSamePayment, paymentIn, type Payment } from '../../policy/money-headline.ts';
import type { EscalationContent } from './escalation-content.ts';
import type { Escalation } from './escalation.entity.ts';
import { readRecentMoneyRequests } from './escalation.store.ts';
import type { SimilarRequest } from './similar-request.type.ts';

const MOST_SHOWN = 5;

type Recent = SimilarRequest & Pick<Escalation, 'agentId'> & { payment: Payment };

/** An agent that words a retry differently opens a second item. This finds the first, so that nobody pays both. */
export class SimilarRequests {
  readonly #recent: DataLoader<string, Recent[]>;

  constructor(database: Queryable, content: EscalationContent) {
    const read = async (workspaceId: string) =>
      (await readRecentMoneyRequests(database, workspaceId)).flatMap((row): Recent[] => {
        const { headline } = content.withHeadline(row);
        return headline ? [{ ...row, headline, payment: paymentIn(headline) }] : [];
      });
    // A page of escalations reads its workspace's requests once.
    const readOnceEach = (workspaceIds: readonly string[]) => {
      const reads = new Map([...new Set(workspaceIds)].map((id) => [id, read(id)]));
      return Promise.all(workspaceIds.map((id) => reads.get(id)!));
    };
    this.#recent = new DataLoader(readOnceEach, { cache: false });
  }

  /** Closed ones come first, since those may have been paid. */
  async to(reach: Reach, { id, headline, resolvedAt }: Escalation): Promise<SimilarRequest[]> {
    if (!headline || resolvedAt) return [];
    const payment = paymentIn(headline);
    return (await this.#recent.load(reach.workspaceId))
      .filter((other) => other.id !== id && (reach.agentId === null || other.agentId === reach.agentId))
      .filter((other) => mayBeSamePayment(payment, other.payment))
      .toSorted((a, b) => Number(!a.resolvedAt) - Number(!b.resolvedAt))
      .slice(0, MOST_SHOWN);
  }
}
