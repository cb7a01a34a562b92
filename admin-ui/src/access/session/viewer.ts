import { createContext, use } from 'react';
import { graphql } from '../../generated/index.ts';
import type { ViewerQuery } from '../../generated/graphql.ts';
import { useText } from './messages.ts';

export const Viewer = graphql(`
  query Viewer {
    safetyViewer {
      id
      name
      email
      isOperator
      role
      workspace {
        id
        name
      }
      memberships {
        role
        workspace {
          id
          name
        }
      }
    }
  }
`);

type Person = NonNullable<ViewerQuery['safetyViewer']>;
type Member = Person & { role: NonNullable<Person['role']>; workspace: NonNullable<Person['workspace']> };

export const ViewerContext = createContext<Member | null>(null);

/** The signed-in person and their current workspace. For use inside the shell. */
export const useViewer = (): Member => use(ViewerContext)!;

/** Why this person may not do what needs the role, for a control's `disabledReason`; undefined if they may. */
export function useMissingRole(needed: 'APPROVER' | 'OWNER' | 'OPERATOR'): string | undefined {
  const t = useText();
  const { role, isOperator } = useViewer();
  const allowed = needed === 'OPERATOR' ? isOperator : role === 'OWNER' || role === needed;
  return allowed ? undefined : t(`needs.${needed}`);
}
