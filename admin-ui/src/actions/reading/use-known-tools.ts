import { useLiveQuery } from '../../api/use-live-query.ts';
import { graphql } from '../../generated/index.ts';
import type { RolesFragment } from '../../generated/graphql.ts';

graphql(`
  fragment Roles on ArgumentRoles {
    shell
    powershell
    reads
    writes
    moves
    patch
    search
    workdir
  }
`);

const KnownTools = graphql(`
  query KnownTools {
    knownTools {
      name
      roles {
        ...Roles
      }
    }
  }
`);

export const useKnownTools = () => useLiveQuery(KnownTools, {}, ['SETTINGS']).data?.knownTools ?? [];

/** The argument that a person would type in to try a tool. */
export function mainArgument(declared: readonly RolesFragment[] = []) {
  return declared.flatMap(({ shell, powershell, patch, writes, reads, moves }) => {
    const fields = { command: shell ?? powershell, patch, path: (writes ?? reads ?? moves)?.[0] };
    return (['command', 'patch', 'path'] as const).flatMap((kind) =>
      fields[kind] ? [{ kind, field: fields[kind] }] : [],
    );
  })[0];
}
