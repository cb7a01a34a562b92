import { useNavigate } from '@tanstack/react-router';
import { createContext, use, useState, type ReactNode } from 'react';
import { CombinedError } from 'urql';
import { announceChange } from '../../api/changes.ts';
import { useEvents } from '../../api/socket.ts';
import { useLiveQuery, type LiveQuery } from '../../api/use-live-query.ts';
import { graphql } from '../../generated/index.ts';
import type { PauseScope, PausesQuery } from '../../generated/graphql.ts';
import { useText } from './messages.ts';

const Pauses = graphql(`
  query Pauses {
    pause {
      unverified
      promoting
    }
    activePauses {
      scope
      scopeId
      unverified
      refusedStarts
      cleanlyStopped
      stillRunning
      windingDown {
        id
        title
        agentId
      }
      ...PauseNote
    }
  }
`);

const PauseChanges = graphql(`
  subscription PauseChanges {
    pauseChanged {
      unverified
    }
  }
`);

interface PausesRead extends LiveQuery<PausesQuery> {
  /** The server cannot read its pauses. `data` is then the last that it could read, if this page saw any. */
  isUnverified: boolean;
}

const PausesContext = createContext<PausesRead | null>(null);

/** A pause that the server holds in memory is real, even while it cannot read the others. */
function withUnstored(verified: PausesQuery | undefined, latest: PausesQuery | undefined) {
  const unstored = latest?.activePauses.filter((pause) => pause.unstored) ?? [];
  if (!latest || unstored.length === 0) return verified;
  const stored = verified?.activePauses.filter((pause) => !pause.unstored) ?? [];
  const isNew = ({ scope, scopeId }: (typeof unstored)[number]) =>
    !stored.some((pause) => pause.scope === scope && pause.scopeId === scopeId);
  return { ...latest, activePauses: [...stored, ...unstored.filter(isNew)] };
}

/** A server that cannot read its pauses answers with an assumed one, which says nothing about the real ones. */
function useVerifiedPauses(): PausesRead {
  const t = useText();
  const query = useLiveQuery(Pauses, {}, ['PAUSE', 'RUNS']);
  // The two fields are read one after the other, and either read can be the one that fails.
  const isUnverified = [query.data?.pause, ...(query.data?.activePauses ?? [])].some(
    (pause) => pause?.unverified,
  );
  const [verified, keep] = useState<PausesQuery>();
  if (!isUnverified && query.data !== verified) keep(query.data);
  const error = isUnverified ? new CombinedError({ graphQLErrors: [t('unreadable')] }) : query.error;
  return {
    ...query,
    data: isUnverified ? withUnstored(verified, query.data) : verified,
    error,
    isUnverified,
  };
}

/** One query feeds the banner, the buttons, the dialogs and the panels, so they never disagree. */
export function PauseProvider({ children }: { children: ReactNode }) {
  // No topic marks a run starting to wind down, since that is only time passing; this subscription does.
  useEvents(PauseChanges, () => announceChange(['PAUSE']));
  return <PausesContext value={useVerifiedPauses()}>{children}</PausesContext>;
}

export function usePauses() {
  const query = use(PausesContext)!;
  const find = (scope: PauseScope, scopeId?: string) =>
    query.data?.activePauses.find(
      (pause) => pause.scope === scope && (!isNarrow(scope) || pause.scopeId === scopeId),
    );
  return { query, find };
}

export const NARROW_SCOPES = ['AGENT', 'MISSION', 'RUN'] as const;

export const isNarrow = (scope: PauseScope) => scope !== 'PLATFORM' && scope !== 'WORKSPACE';

/** Opens a pause dialog over the current screen, or with no arguments closes it. */
export function usePauseDialog() {
  const navigate = useNavigate();
  return (control?: 'pause' | 'resume' | 'cancel-in-flight', scope?: PauseScope, scopeId?: string) =>
    void navigate({
      to: '.',
      search: (search) => ({ ...search, control, scope, scopeId, reason: undefined }),
      replace: true,
      resetScroll: false,
    });
}
