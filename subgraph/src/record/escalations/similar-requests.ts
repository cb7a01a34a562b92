import type { Reach } from '../../callers/caller.ts';
import { Combiner } from '../../platform/combiner.ts';
import type { Queryable } from '../../platform/database/sql.ts';
import { likeness, paymentIn, type Payment } from '../../policy/payments.ts';
import type { EscalationContent } from './escalation-content.ts';
import type { Escalation } from './escalation.entity.ts';
import { readRecentMoneyRequests } from './escalation.store.ts';
import type { SimilarRequest } from './similar-request.type.ts';

const MOST_SHOWN = 5;

type Recent = SimilarRequest & { payment: Payment };

/** An agent that words a retry differently opens a second item. This finds the first, so that nobody pays both. */
export class SimilarRequests {
  readonly #recent: Combiner<Reach, Recent[]>;

  constructor(database: Queryable, content: EscalationContent) {
    // The escalations of a page share one read.
    this.#recent = new Combiner(async (_, reaches) => {
      const recent = (await readRecentMoneyRequests(database, reaches[0]!)).flatMap((row): Recent[] => {
        const { headline } = content.withHeadline(row);
        return headline ? [{ ...row, headline, payment: paymentIn(headline) }] : [];
      });
      return reaches.map(() => recent);
    });
  }

  /** The most alike come first, and of those the closed ones, which may have been paid. */
  async to(reach: Reach, { id, headline, resolvedAt }: Escalation): Promise<SimilarRequest[]> {
    if (!headline || resolvedAt) return [];
    const payment = paymentIn(headline);
    return (await this.#recent.submit(JSON.stringify([reach.workspaceId, reach.agentId]), reach))
      .map((other) => ({ other, alike: other.id === id ? 0 : likeness(payment, other.payment) }))
      .filter(({ alike }) => alike > 0)
      .toSorted((a, b) => b.alike - a.alike || Number(!a.other.resolvedAt) - Number(!b.other.resolvedAt))
      .slice(0, MOST_SHOWN)
      .map(({ other }) => other);
  }
}
