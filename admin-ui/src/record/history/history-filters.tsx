import { useLiveQuery } from '../../api/use-live-query.ts';
import { graphql } from '../../generated/index.ts';
import { DayFields, FilterField } from '../../kit/filter-field.tsx';
import { Select } from '../../kit/select.tsx';
import { AgentSelect } from '../../terms/agent-select.tsx';
import { useTerms } from '../../terms/messages.ts';
import { useText } from './messages.ts';
import { AREAS, type HistorySearch } from './route.ts';

const PersonChoices = graphql(`
  query PersonChoices {
    safetyMembers {
      id
      name
    }
  }
`);

export interface HistoryProps {
  search: HistorySearch;
  onChange: (changes: HistorySearch) => void;
  /** What the page is about, which is then no filter to choose. */
  of?: 'agent' | 'run';
}

export function HistoryFilters({ search, onChange, of }: HistoryProps) {
  const t = useText();
  const term = useTerms();
  const members = useLiveQuery(PersonChoices, {}, ['ACCESS']).data?.safetyMembers ?? [];
  const people = members.map(({ id, name }) => ({ value: id, label: name }));
  // A link may name someone who has since been removed.
  if (search.person && !people.some(({ value }) => value === search.person))
    people.push({ value: search.person, label: t('formerMember') });
  const all = { value: undefined, label: term('word.all') };
  return (
    <div className="grid grid-cols-2 gap-3 md:grid-cols-4">
      <Select
        label={t('area')}
        options={[all, ...AREAS.map((value) => ({ value, label: t(`area.${value}`) }))]}
        value={search.area}
        onChange={(area) => onChange({ area })}
      />
      <Select
        label={t('person')}
        options={[all, ...people]}
        value={search.person}
        onChange={(person) => onChange({ person })}
      />
      <DayFields from={search.from} to={search.to} onChange={onChange} />
      {!of && (
        <AgentSelect
          label={term('scope.AGENT')}
          noneLabel={all.label}
          value={search.agent}
          onChange={(agent) => onChange({ agent })}
        />
      )}
      {of !== 'run' && (
        <FilterField label={t('runId')} value={search.run} onChange={(run) => onChange({ run })} />
      )}
      <FilterField label={term('word.tool')} value={search.tool} onChange={(tool) => onChange({ tool })} />
    </div>
  );
}
