import { useState } from 'react';
import { Checkbox } from '../../kit/checkbox.tsx';
import { escapeHidden } from '../../kit/hidden-characters.ts';
import { Select } from '../../kit/select.tsx';
import { Code } from '../../kit/untrusted.tsx';
import type { ApiRoute, Entry } from './choices.ts';
import { useText } from './messages.ts';

const SLASHES = ['refused', 'segments', 'encoded'] as const;

interface OptInsProps {
  route: ApiRoute;
  entry: Entry;
  onChange: (entry: Entry) => void;
}

/** What a route takes only if the owner or the document says so. */
export function OptIns({ route: { pathParameters, optionalHeaders }, entry, onChange }: OptInsProps) {
  const t = useText();
  const { headerArgs = [], slashArgs } = entry;
  const [startsOpen] = useState(headerArgs.length > 0 || Boolean(slashArgs));
  // A header that the document no longer declares is listed too, so that it can be unticked.
  const undeclared = headerArgs.filter((name) => !optionalHeaders.some((known) => isSame(known, name)));
  const headers = [...optionalHeaders, ...undeclared];
  const lost = Object.keys(slashArgs ?? {}).filter((name) => !pathParameters.some((it) => it.name === name));
  const parameters = [...pathParameters, ...lost.map((name) => ({ name, slashes: null }))];
  if (headers.length + parameters.length === 0) return null;

  function setSlashes(name: string, value: string, usual: string) {
    const others = Object.entries(slashArgs ?? {}).filter(([other]) => other !== name);
    const all = value === usual ? others : [...others, [name, value] as const];
    onChange({ ...entry, slashArgs: all.length > 0 ? Object.fromEntries(all) : undefined });
  }
  function setHeader(name: string, isAllowed: boolean) {
    const all = isAllowed ? [...headerArgs, name] : headerArgs.filter((other) => !isSame(other, name));
    onChange({ ...entry, headerArgs: all.length > 0 ? all : undefined });
  }
  return (
    <details open={startsOpen}>
      <summary className="link w-fit cursor-pointer py-1">{t('optIns')}</summary>
      <div className="mt-2 grid max-w-2xl gap-3 sm:grid-cols-2">
        {parameters.map(({ name, slashes }) => (
          <Select<string>
            key={name}
            label={t('slashIn', { name: escapeHidden(name) })}
            options={SLASHES.map((value) => ({ value, label: t(`slash.${value}`) }))}
            value={slashArgs?.[name] ?? slashes ?? 'refused'}
            onChange={(value) => setSlashes(name, value, slashes ?? 'refused')}
          />
        ))}
        {headers.length > 0 && (
          <fieldset className="flex min-w-0 flex-wrap gap-x-5 gap-y-1 sm:col-span-2">
            <legend className="mb-1 font-medium">{t('headerArgs')}</legend>
            {headers.map((name) => (
              <Checkbox
                key={name}
                isSelected={headerArgs.some((other) => isSame(other, name))}
                onChange={(isAllowed) => setHeader(name, isAllowed)}
              >
                <Code text={name} />
              </Checkbox>
            ))}
          </fieldset>
        )}
      </div>
    </details>
  );
}

function isSame(header: string, other: string): boolean {
  return header.toLowerCase() === other.toLowerCase();
}
