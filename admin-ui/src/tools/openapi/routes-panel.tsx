import { useState } from 'react';
import { Button } from '../../kit/button.tsx';
import { Loaded, None } from '../../kit/loaded.tsx';
import { Notice } from '../../kit/notice.tsx';
import { Panel } from '../../kit/panel.tsx';
import { TextField } from '../../kit/text-field.tsx';
import { Untrusted } from '../../kit/untrusted.tsx';
import { entriesOf, nameOf, type Choices, type Review } from './choices.ts';
import { useText } from './messages.ts';
import { useOverrides } from './overrides.tsx';
import { RouteRow } from './route-row.tsx';

const PAGE = 50;

interface RoutesPanelProps {
  connectionName: string;
  review: Review;
  choices: Choices;
  onChange: (choices: Choices) => void;
}

export function RoutesPanel({
  connectionName,
  review: { routes, violations, warnings },
  choices,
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
  const remarks = [...violations, ...warnings];
  return (
    <Panel
      title={t('routes')}
      description={t('ticked', { count: entriesOf(choices).length, total: routes.length })}
      actions={<TextField label={t('filter')} type="search" value={filter} onChange={setFilter} />}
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
      {matching.length === 0 ? (
        <None>{t('noMatch')}</None>
      ) : (
        <Loaded query={overrides}>
          {({ toolOverrides }) => (
            <ul className="divide-y divide-line">
              {matching.slice(0, shown).map((route) => (
                <RouteRow
                  key={nameOf(route)}
                  route={route}
                  overrides={toolOverrides}
                  entries={choices[nameOf(route)] ?? []}
                  onChange={(entries) => onChange({ ...choices, [nameOf(route)]: entries })}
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
