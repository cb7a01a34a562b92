import { useState } from 'react';
import { useMissingRole } from '../../../access/session/viewer.ts';
import { client } from '../../../api/client.ts';
import { useEvents } from '../../../api/socket.ts';
import type { HeldRowFragment } from '../../../generated/graphql.ts';
import type { HeldFilter } from '../filters/use-held-filter.ts';
import { InboxItems } from '../inbox-items.ts';
import { HeldChanges } from '../use-inbox-rows.ts';
import { useInboxSearch } from '../use-inbox-search.ts';

const TICKED_IN = { waiting: 'WAITING', running: 'APPROVED', closed: undefined } as const;

/** Why a waiting action cannot be approved in a batch: a draft must be read in full, and a stale action confirmed. */
export function whyAlone({ state, rung, staleReason }: HeldRowFragment) {
  if (state !== 'WAITING') return undefined;
  return rung === 'DRAFT' ? 'draft' : staleReason ? 'stale' : undefined;
}

type Holds = ReadonlyMap<string, HeldRowFragment>;

const changed = (holds: readonly HeldRowFragment[], isIn: boolean) => (before: Holds) => {
  const after = new Map(before);
  for (const hold of holds) {
    if (isIn) after.set(hold.id, hold);
    else after.delete(hold.id);
  }
  return after;
};

/** Pages run from the newest back, so a hold that arrives meanwhile is never among these. */
async function readAll(filter: HeldFilter): Promise<HeldRowFragment[]> {
  const all: HeldRowFragment[] = [];
  let after: string | null = null;
  do {
    const variables = { ...filter, after, first: 200, withEscalations: false };
    const { data, error } = await client.query(InboxItems, variables).toPromise();
    if (!data) throw error!;
    all.push(...data.heldActions.items);
    after = data.heldActions.nextCursor as string | null;
  } while (after);
  return all;
}

/**
 * The ticked holds, each as it was when it was ticked. They outlast paging and filtering, and one leaves only
 * when it is unticked or decided.
 */
export function useSelection() {
  const [{ view = 'waiting' }] = useInboxSearch();
  const state = TICKED_IN[view];
  const isOffered = !useMissingRole('APPROVER') && state !== undefined;
  const [ticked, setTicked] = useState<Holds>(new Map());
  const [reading, setReading] = useState<{ isBusy: boolean; error?: Error }>({ isBusy: false });

  // Those that "select all" could not tick. They can still be rejected together.
  const [leftOut, setLeftOut] = useState<Holds>(new Map());

  const canTick = (hold: HeldRowFragment) => isOffered && hold.state === state && !whyAlone(hold);

  function set(holds: readonly HeldRowFragment[], isTicked: boolean) {
    setTicked(changed(holds, isTicked));
    if (!isTicked) setLeftOut(changed(holds, false));
  }

  useEvents(HeldChanges, ({ heldActionChanged: now }) => {
    const hold = ticked.get(now.id) ?? leftOut.get(now.id);
    if (hold && hold.state !== now.state) set([hold], false);
  });

  /** Ticks those that can be ticked, and sets aside those that cannot. */
  function setAll(holds: readonly HeldRowFragment[], isTicked: boolean) {
    set(isTicked ? holds.filter(canTick) : holds, isTicked);
    if (isTicked) setLeftOut(changed(holds.filter(whyAlone), true));
  }

  /** `newestId` leaves out holds that have arrived and are not on screen yet. */
  async function setMatching(filter: HeldFilter, isTicked: boolean, newestId?: string) {
    setReading({ isBusy: true });
    try {
      const holds = await readAll(filter);
      setAll(
        holds.filter(({ id }) => !newestId || id <= newestId),
        isTicked,
      );
      setReading({ isBusy: false });
    } catch (error) {
      setReading({ isBusy: false, error: error as Error });
    }
  }

  return {
    ...reading,
    isOffered,
    leftOut: [...leftOut.values()].filter((hold) => hold.state === state),
    holds: [...ticked.values()].filter((hold) => hold.state === state),
    has: (hold: HeldRowFragment) => ticked.get(hold.id)?.state === hold.state,
    canTick,
    set,
    setAll,
    setMatching: (...given: Parameters<typeof setMatching>) => void setMatching(...given),
  };
}

export type Selection = ReturnType<typeof useSelection>;
