import { ChevronRight, SearchX } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { FormattedNumber } from 'react-intl';
import { useLiveQuery } from '../../../api/use-live-query.ts';
import { graphql } from '../../../generated/index.ts';
import type { HeldGroupFragment } from '../../../generated/graphql.ts';
import { Badge } from '../../../kit/badge.tsx';
import { Button } from '../../../kit/button.tsx';
import { Empty, Loaded } from '../../../kit/loaded.tsx';
import { Untrusted } from '../../../kit/untrusted.tsx';
import type { Selection } from '../batch/use-selection.ts';
import { useInboxSearch } from '../use-inbox-search.ts';
import { useText } from './messages.ts';
import type { HeldFilter } from './use-held-filter.ts';

const MOST_GROUPS = 200;

graphql(`
  fragment HeldGroup on HeldActionGroup {
    key
    name
    count
  }
`);

const HeldGroups = graphql(`
  query HeldGroups(
    $by: HeldActionGrouping!
    $states: [HeldActionState!]
    $agentId: ID
    $category: ActionCategory
    $tool: String
    $runId: ID
    $search: String
  ) {
    heldActionGroups(
      by: $by
      states: $states
      agentId: $agentId
      category: $category
      tool: $tool
      runId: $runId
      search: $search
    ) {
      ...HeldGroup
    }
  }
`);

/** Two agents can share a name, and two sessions a project, so the id comes too. */
export const nameOfGroup = ({ key, name }: HeldGroupFragment) =>
  name && name !== key ? `${name} · ${key}` : (key ?? '');

const addressOfGroup = ({ key }: HeldGroupFragment) => (key === null ? 'none' : `id:${key}`);

/** Groups keep the places that they first had, so that none moves under a finger as the counts change. */
function useSteadyGroups(latest: readonly HeldGroupFragment[]) {
  const [shown, setShown] = useState(latest);
  const added = latest.filter((group) => !shown.some(({ key }) => key === group.key));
  if (added.length > 0) setShown([...shown, ...added]);
  return shown.map((group) => latest.find(({ key }) => key === group.key) ?? { ...group, count: 0 });
}

interface GroupsProps {
  by: 'agent' | 'run';
  filter: HeldFilter;
  selection: Selection;
  /** Draws the rows of the group that is open. */
  children: (filter: HeldFilter) => ReactNode;
}

function Groups({ latest, by, filter, selection, children }: GroupsProps & { latest: HeldGroupFragment[] }) {
  const t = useText();
  const [{ in: openGroup }, update] = useInboxSearch();
  const groups = useSteadyGroups(latest);
  if (groups.length === 0) return <Empty icon={SearchX} title={t('noMatch')} />;
  return (
    <>
      <ul aria-label={t('groups')}>
        {groups.map((group) => {
          const { key, count } = group;
          const address = addressOfGroup(group);
          const isOpen = address === openGroup;
          const own = key === null ? { inRun: false } : by === 'agent' ? { agentId: key } : { runId: key };
          return (
            <li key={address} className="border-t">
              <div className="flex items-center gap-1 bg-canvas pe-2">
                <button
                  type="button"
                  aria-expanded={isOpen}
                  className="flex h-12 min-w-0 flex-1 cursor-pointer items-center gap-2 px-4 text-start font-semibold -outline-offset-2"
                  onClick={() => update({ in: isOpen ? undefined : address, after: undefined })}
                >
                  <ChevronRight
                    aria-hidden
                    className={`size-4 shrink-0 ${isOpen ? 'rotate-90' : 'rtl:rotate-180'}`}
                  />
                  <span className="truncate">
                    {key === null ? t('noRun') : <Untrusted text={nameOfGroup(group)} />}
                  </span>
                  <Badge>
                    <FormattedNumber value={count} />
                  </Badge>
                </button>
                {selection.isOffered && count > 0 && (
                  <Button
                    size="small"
                    variant="quiet"
                    isDisabled={selection.isBusy}
                    onPress={() => selection.setMatching({ ...filter, ...own }, true)}
                  >
                    {t('selectGroup')}
                  </Button>
                )}
              </div>
              {isOpen && children({ ...filter, ...own })}
            </li>
          );
        })}
      </ul>
      {latest.length === MOST_GROUPS && (
        <p className="border-t p-4 text-muted">{t('largestGroups', { count: MOST_GROUPS })}</p>
      )}
    </>
  );
}

export function InboxGroups(props: GroupsProps) {
  const variables = { ...props.filter, by: props.by === 'agent' ? ('AGENT' as const) : ('RUN' as const) };
  return (
    <div className="[&>[role]]:m-3">
      <Loaded query={useLiveQuery(HeldGroups, variables, ['HELD_ACTIONS'])}>
        {(data) => <Groups key={JSON.stringify(variables)} latest={data.heldActionGroups} {...props} />}
      </Loaded>
    </div>
  );
}
