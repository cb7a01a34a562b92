import { Link } from '@tanstack/react-router';
import { useLiveQuery } from '../../api/use-live-query.ts';
import { graphql } from '../../generated/index.ts';
import { Loaded } from '../../kit/loaded.tsx';
import { Panel } from '../../kit/panel.tsx';
import { RailSegment } from '../../controls/ladder/rail.tsx';
import { useTerms } from '../../terms/messages.ts';
import { RUNGS } from '../../terms/values.ts';
import { useText } from './messages.ts';

const WorkspaceLadder = graphql(`
  query WorkspaceLadder {
    resolvedLadder {
      entries {
        ...LadderRow
      }
    }
  }
`);

export function LadderSummary() {
  const t = useText();
  const term = useTerms();
  return (
    <Panel
      title={t('ladder')}
      actions={
        <Link to="/ladder" className="link">
          {t('openLadder')}
        </Link>
      }
    >
      <Loaded query={useLiveQuery(WorkspaceLadder, {}, ['SETTINGS'])}>
        {({ resolvedLadder }) => (
          <ul className="flex flex-col gap-2.5">
            {resolvedLadder.entries.map((entry) => (
              <li key={entry.category} className="flex items-center gap-3">
                <span className="min-w-0 flex-1">{term(`category.${entry.category}`)}</span>
                <span className="grid w-20 grid-cols-4 sm:w-36">
                  {RUNGS.map((rung) => (
                    <RailSegment key={rung} entry={entry} rung={rung} />
                  ))}
                </span>
                <span className="w-14 text-end font-semibold">{term(`rung.${entry.rung}`)}</span>
              </li>
            ))}
          </ul>
        )}
      </Loaded>
    </Panel>
  );
}
