import { useMissingRole, useViewer } from '../../access/session/viewer.ts';
import { useLiveQuery } from '../../api/use-live-query.ts';
import { graphql } from '../../generated/index.ts';
import type { PauseScope } from '../../generated/graphql.ts';

export const WhoMayPause = graphql(`
  query WhoMayPause {
    safetySettings {
      approversMayPause
    }
  }
`);

/** Why this person may not pause or resume. An owner can let approvers pause, and never resume. */
export function useMissingPauseRole(verb: 'pause' | 'resume', scope: PauseScope | undefined) {
  const missingRole = useMissingRole(scope === 'PLATFORM' ? 'OPERATOR' : 'OWNER');
  const mayBeAllowed = useViewer().role === 'APPROVER' && verb === 'pause' && scope !== 'PLATFORM';
  const { data } = useLiveQuery(WhoMayPause, {}, ['SETTINGS']);
  return mayBeAllowed && data?.safetySettings.approversMayPause ? undefined : missingRole;
}
