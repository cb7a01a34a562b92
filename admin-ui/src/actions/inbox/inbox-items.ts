import { graphql } from '../../generated/index.ts';
import type { EscalationRowFragment, HeldRowFragment, InboxItemsQuery } from '../../generated/graphql.ts';

export type InboxItem = HeldRowFragment | EscalationRowFragment;

export const InboxItems = graphql(`
  query InboxItems(
    $states: [HeldActionState!]
    $agentId: ID
    $category: ActionCategory
    $tool: String
    $runId: ID
    $inRun: Boolean
    $search: String
    $order: ListOrder
    $first: Int! = 50
    $after: String
    $open: Boolean
    $withEscalations: Boolean!
  ) {
    heldActions(
      states: $states
      agentId: $agentId
      category: $category
      tool: $tool
      runId: $runId
      inRun: $inRun
      search: $search
      order: $order
      first: $first
      after: $after
    ) {
      items {
        ...HeldRow
      }
      nextCursor
    }
    escalations(open: $open, agentId: $agentId, order: $order, first: 200, after: $after)
      @include(if: $withEscalations) {
      items {
        ...EscalationRow
      }
      nextCursor
    }
  }
`);

export const isHold = (item: InboxItem): item is HeldRowFragment => item.__typename === 'HeldAction';

/** When it closed, if it has. An expiry counts from the moment that it passed. */
export const closedAtOf = (item: InboxItem) =>
  isHold(item) ? (item.closedAt ?? (item.state === 'EXPIRED' ? item.expiresAt : null)) : item.resolvedAt;

/** The cursor that the server would give for an item. Cursors sort as the list does. */
export function cursorAt(item: InboxItem): string {
  const closedAt = closedAtOf(item);
  return closedAt ? `${closedAt}_${item.id}` : item.id;
}

/** One cursor pages both kinds. A page ends where either is cut. */
export function interleave(data: InboxItemsQuery | undefined) {
  const pages = [data?.heldActions, data?.escalations];
  const nextCursor = pages
    .flatMap((page) => page?.nextCursor ?? [])
    .toSorted()
    .at(-1);
  const items = [...(data?.heldActions.items ?? []), ...(data?.escalations?.items ?? [])]
    .filter((item) => !nextCursor || cursorAt(item) >= nextCursor)
    .toSorted((a, b) => (cursorAt(a) < cursorAt(b) ? 1 : -1));
  return { items, nextCursor };
}
