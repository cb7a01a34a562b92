import { useLiveQuery } from '../../api/use-live-query.ts';
import { graphql } from '../../generated/index.ts';
import type { ActionCategory, Rung } from '../../generated/graphql.ts';
import { Loaded } from '../../kit/loaded.tsx';
import { LadderGrid } from './ladder-grid.tsx';
import { RungDialog } from './rung-dialog.tsx';

const Ladders = graphql(`
  query Ladders($agentId: ID) {
    shown: resolvedLadder(agentId: $agentId) {
      entries {
        ...LadderRow
      }
    }
    workspace: resolvedLadder {
      entries {
        ...LadderRow
      }
    }
    actionCategories {
      ...RungInfo
    }
  }
`);

interface LadderSearch {
  agent?: string;
  category?: ActionCategory;
  rung?: Rung | 'INHERIT';
  note?: string;
}

/** The workspace's ladder or one agent's, with the dialog that the address asks for. */
export function LadderEditor({
  search,
  show,
}: {
  search: LadderSearch;
  show: (search: LadderSearch) => void;
}) {
  const { agent, category, rung, note } = search;
  const query = useLiveQuery(Ladders, { agentId: agent }, ['SETTINGS']);
  const chosen = <Item extends { category: string }>(items: Item[] | undefined) =>
    items?.find((item) => item.category === category);
  const entry = chosen(query.data?.shown.entries);
  const info = chosen(query.data?.actionCategories);

  return (
    <>
      <Loaded query={query}>
        {({ shown, workspace }) => (
          <LadderGrid
            key={agent}
            entries={shown.entries}
            workspaceEntries={workspace.entries}
            agentId={agent}
            onOpen={(toChange, to) => show({ agent, category: toChange, rung: to })}
          />
        )}
      </Loaded>
      {entry && info && rung && (
        <RungDialog
          key={`${agent} ${category}`}
          entry={entry}
          info={info}
          choice={rung}
          agentId={agent}
          workspaceRung={agent ? chosen(query.data?.workspace.entries)?.rung : undefined}
          note={note}
          onClose={() => show({ agent })}
        />
      )}
    </>
  );
}
