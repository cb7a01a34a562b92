import { useState } from 'react';
import { Button } from '../../kit/button.tsx';
import { Loaded, None } from '../../kit/loaded.tsx';
import { Notice } from '../../kit/notice.tsx';
import { Panel } from '../../kit/panel.tsx';
import { TextField } from '../../kit/text-field.tsx';
import { Untrusted } from '../../kit/untrusted.tsx';
import {
  entriesOf,
  nameChecker,
  nameOf,
  type Choices,
  type Entry,
  type Faults,
  type Review,
} from './choices.ts';
import { useText } from './messages.ts';
import { useOverrides } from './overrides.tsx';
import { RouteRow } from './route-row.tsx';

const PAGE = 50;

interface RoutesPanelProps {
  connectionName: string;
  review: Review;
  choices: Choices;
  faults: Faults;
  onChange: (route: string, entries: Entry[]) => void;
}

export function RoutesPanel({
  connectionName,
  review: { routes, violations, warnings },
  choices,
  faults,
  onChange,
}: RoutesPanelProps) {
  const t = useText();
  const [filter, setFilter] = useState('');
  const [shown, setShown] = useState(PAGE);
  const overrides = useOverrides(connectionName, entriesOf(choices));
  const words = filter.toLowerCase().split(/\s+/);
  const matching = routes.filter((route) => {
    const text = `${nameOf(route)} ${route.summary} ${route.suggestedName}`.toLowerCase();
    return words.every((word) => text.includes(word));
  });
  const checkName = nameChecker(entriesOf(choices));
  // A route that stands in the way of saving is shown, wherever the filter and the paging would put it.
  const listed = new Set(matching.slice(0, shown));
  const isFaulty = (name: string) =>
    Boolean(faults[name]?.length) || choices[name]?.some((entry) => checkName(entry));
  // It stays while it is being mended, until the filter changes.
  const [flagged, setFlagged] = useState<ReadonlySet<string>>(new Set());
  const unflagged = routes.map(nameOf).filter((name) => isFaulty(name) && !flagged.has(name));
  if (unflagged.length > 0) setFlagged(new Set([...flagged, ...unflagged]));
  const visible = routes.filter((route) => listed.has(route) || flagged.has(nameOf(route)));
  const atRoutes = new Set(
    routes.flatMap((route) =>
      [...route.violations, ...route.warnings].map((text) => `${nameOf(route)}: ${text}`),
    ),
  );
  const remarks = [...violations, ...warnings].filter((text) => !atRoutes.has(text));
  return (
    <Panel
      title={t('routes')}
      description={t('ticked', { count: entriesOf(choices).length, total: routes.length })}
      actions={
        <TextField
          label={t('filter')}
          type="search"
          value={filter}
          onChange={(text) => {
            setFilter(text);
            setFlagged(new Set());
          }}
        />
      }
    >
      {remarks.length > 0 && (
        <Notice tone="warn" title={t('remarks')}>
          {remarks.map((text, index) => (
            <p key={index}>
              <Untrusted text={text} dir="ltr" />
            </p>
          ))}
        </Notice>
      )}
      {visible.length === 0 ? (
        <None>{t('noMatch')}</None>
      ) : (
        <Loaded query={overrides}>
          {({ toolOverrides }) => (
            <ul className="divide-y divide-line">
              {visible.map((route) => (
                <RouteRow
                  key={nameOf(route)}
                  route={route}
                  overrides={toolOverrides}
                  entries={choices[nameOf(route)] ?? []}
                  faults={faults[nameOf(route)] ?? []}
                  checkName={checkName}
                  onChange={(entries) => onChange(nameOf(route), entries)}
                />
              ))}
            </ul>
          )}
        </Loaded>
      )}
      {matching.length > shown && (
        <Button size="small" className="self-center" onPress={() => setShown(shown + PAGE)}>
          {t('more', { count: matching.length - shown })}
        </Button>
      )}
    </Panel>
  );
}
