import { ListFilter, X } from 'lucide-react';
import { useEffect, useEffectEvent, useState } from 'react';
import { Input, SearchField } from 'react-aria-components';
import { useLiveQuery } from '../../../api/use-live-query.ts';
import { useSettled } from '../../../api/use-settled.ts';
import { graphql } from '../../../generated/index.ts';
import type { HeldGroupFragment } from '../../../generated/graphql.ts';
import { Button } from '../../../kit/button.tsx';
import { ErrorNotice } from '../../../kit/notice.tsx';
import { Select } from '../../../kit/select.tsx';
import { Untrusted } from '../../../kit/untrusted.tsx';
import { RunName } from '../../../runs/run-name.tsx';
import { CategorySelect } from '../../../terms/category-select.tsx';
import { useTerms } from '../../../terms/messages.ts';
import { useInboxSearch, type InboxSearch } from '../use-inbox-search.ts';
import { nameOfGroup } from './inbox-groups.tsx';
import { useText } from './messages.ts';
import { useHeldFilter } from './use-held-filter.ts';

const FilterChoices = graphql(`
  query FilterChoices($states: [HeldActionState!], $agentId: ID) {
    agent: heldActionGroups(by: AGENT, states: $states) {
      ...HeldGroup
    }
    tool: heldActionGroups(by: TOOL, states: $states, agentId: $agentId) {
      ...HeldGroup
    }
    run: heldActionGroups(by: RUN, states: $states, agentId: $agentId) {
      ...HeldGroup
    }
  }
`);

type Narrow = (changes: InboxSearch) => void;

function SearchBox({ words = '', narrow }: { words: string | undefined; narrow: Narrow }) {
  const t = useText();
  const [text, setText] = useState(words);
  const { settled } = useSettled(text.trim());
  const search = useEffectEvent((typed: string) => typed !== words && narrow({ q: typed || undefined }));
  useEffect(() => void search(settled), [settled]);

  // Back, or a link, can change the words too.
  const [lastWords, setLastWords] = useState(words);
  if (words !== lastWords) {
    setLastWords(words);
    if (words !== settled) setText(words);
  }
  return (
    <SearchField
      aria-label={t('search')}
      value={text}
      onChange={setText}
      maxLength={200}
      className="min-w-0 flex-1 basis-32 sm:max-w-sm"
    >
      <Input className="control" placeholder={t('searchHint')} dir={text ? 'auto' : undefined} />
    </SearchField>
  );
}

function Choices({ narrow }: { narrow: Narrow }) {
  const t = useText();
  const term = useTerms();
  const [search] = useInboxSearch();
  const { states, agentId } = useHeldFilter();
  // Not live, so that no option moves while a person is choosing.
  const { data, error } = useLiveQuery(FilterChoices, { states, agentId }, []);

  function choice(name: 'agent' | 'tool' | 'run', label: string) {
    const value = search[name];
    const groups: HeldGroupFragment[] = data?.[name].filter(({ key }) => key !== null) ?? [];
    const options = groups.map((group) => ({
      value: group.key ?? undefined,
      label: t('counted', { name: nameOfGroup(group), count: group.count }),
    }));
    if (value && !groups.some(({ key }) => key === value)) options.push({ value, label: value });
    return (
      <Select
        label={label}
        options={[{ value: undefined, label: term('word.all') }, ...options]}
        value={value}
        onChange={(chosen) => narrow({ [name]: chosen })}
      />
    );
  }
  return (
    <>
      <div className="grid grid-cols-2 gap-3 md:grid-cols-5">
        {choice('agent', term('scope.AGENT'))}
        <CategorySelect
          noneLabel={term('word.all')}
          value={search.category ?? null}
          onChange={(category) => narrow({ category: category ?? undefined })}
        />
        {choice('tool', term('word.tool'))}
        {choice('run', term('scope.RUN'))}
        <Select
          label={t('groupBy')}
          options={[
            { value: undefined, label: t('noGrouping') },
            { value: 'agent' as const, label: term('scope.AGENT') },
            { value: 'run' as const, label: term('scope.RUN') },
          ]}
          value={search.group}
          onChange={(group) => narrow({ group, in: undefined })}
        />
      </div>
      <ErrorNotice error={error} />
    </>
  );
}

export function InboxFilters() {
  const t = useText();
  const term = useTerms();
  const [{ q, agent, category, tool, run }, update] = useInboxSearch();
  const narrow: Narrow = (changes) => update({ ...changes, after: undefined });
  const [isOpen, setOpen] = useState(false);
  const chips = Object.entries({
    agent: agent && <Untrusted text={agent} />,
    category: category && term(`category.${category}`),
    tool: tool && <Untrusted text={tool} />,
    run: run && <RunName id={run} />,
  }).filter(([, label]) => label);
  return (
    <div role="search" className="flex flex-col gap-3">
      <div className="flex flex-wrap items-center gap-2">
        <SearchBox words={q} narrow={narrow} />
        <Button icon={ListFilter} aria-expanded={isOpen} onPress={() => setOpen(!isOpen)}>
          <span className="max-sm:sr-only">{t('filters')}</span>
        </Button>
        <div className="flex max-w-full flex-wrap gap-2 empty:hidden max-sm:w-full">
          {chips.map(([name, label]) => (
            <Button
              key={name}
              size="small"
              icon={X}
              className="max-w-full"
              onPress={() => narrow({ [name]: undefined })}
            >
              <span className="sr-only">{t('remove')} </span>
              <span className="truncate">{label}</span>
            </Button>
          ))}
        </div>
      </div>
      {isOpen && <Choices narrow={narrow} />}
    </div>
  );
}
