import { useState } from 'react';
import { useEvents } from '../../api/socket.ts';
import { graphql } from '../../generated/index.ts';
import type { HeldRowFragment } from '../../generated/graphql.ts';
import { cursorAt, type InboxItem } from './inbox-items.ts';
import { steadyRows } from './steady-rows.ts';

export const HeldChanges = graphql(`
  subscription HeldChanges {
    heldActionChanged {
      id
      state
    }
  }
`);

const isTouch = matchMedia('(hover: none)');

/**
 * The rows on screen. They follow `latest`, but never move under a pointer or a finger. `pageEnd` is the
 * cursor at which the page was cut, if it was.
 */
export function useInboxRows(latest: readonly InboxItem[], pageEnd: string | undefined) {
  // Newer items have pushed such a row off the page, so its absence says nothing about its state.
  const isPushedOff = (item: InboxItem) => pageEnd !== undefined && cursorAt(item) < pageEnd;
  const [isPointedAt, setPointedAt] = useState(false);
  const isFrozen = isPointedAt || isTouch.matches;
  const [list, setList] = useState({ latest, isFrozen, rows: latest });
  if (list.latest !== latest || list.isFrozen !== isFrozen) {
    const shown = isFrozen ? list.rows : list.rows.filter((row) => !isPushedOff(row));
    setList({ latest, isFrozen, rows: steadyRows(shown, latest, isFrozen) });
  }

  // A row that has left this view is no longer in the query, so its outcome comes from the socket.
  const [outcomes, setOutcomes] = useState<Record<string, HeldRowFragment['state']>>({});
  useEvents(HeldChanges, ({ heldActionChanged: { id, state } }) => {
    if (list.rows.some((row) => row.id === id)) setOutcomes((known) => ({ ...known, [id]: state }));
  });

  const current = new Set(latest.map(({ id }) => id));
  const rows = list.rows.map((item) => ({
    item,
    hasLeft: !current.has(item.id),
    isPushedOff: isPushedOff(item),
    outcome: outcomes[item.id],
  }));
  const leftCount = rows.filter((row) => row.hasLeft).length;
  return {
    rows,
    leftCount,
    newCount: latest.length - (rows.length - leftCount),
    setPointedAt,
    catchUp: () => setList({ latest, isFrozen, rows: latest }),
  };
}

export type InboxRowState = ReturnType<typeof useInboxRows>['rows'][number];
