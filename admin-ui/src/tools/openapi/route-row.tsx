import { useState } from 'react';
import type { ActionCategory } from '../../generated/graphql.ts';
import { Badge } from '../../kit/badge.tsx';
import { Checkbox } from '../../kit/checkbox.tsx';
import { escapeHidden } from '../../kit/hidden-characters.ts';
import { Notice } from '../../kit/notice.tsx';
import { TextField } from '../../kit/text-field.tsx';
import { Code, CodeList, Untrusted } from '../../kit/untrusted.tsx';
import { CategorySelect } from '../../terms/category-select.tsx';
import { categoryId, categoryOf, nameOf, type ApiRoute, type Entry, type NameChecker } from './choices.ts';
import { useText } from './messages.ts';
import { OptIns } from './opt-ins.tsx';
import { OverrideNotice, type Override } from './overrides.tsx';

function ToolFields({
  route,
  entry,
  override,
  nameFault,
  onChange,
}: {
  route: ApiRoute;
  entry: Entry;
  override: Override | undefined;
  nameFault: ReturnType<NameChecker>;
  onChange: (entry: Entry) => void;
}) {
  const t = useText();
  // The whitelist needs a category of its own, even for a tool that a classification covers.
  const [isNew] = useState(!entry.category);
  const listed = {
    noneLabel: t('choose'),
    value: categoryOf(entry),
    onChange: (category: ActionCategory | null) => onChange({ ...entry, category: categoryId(category) }),
  };
  const { omitArgs = [], onlyArgs } = entry;
  // An argument that stays listed once unticked, though only a pasted whitelist could name it.
  const stored = (route.entries as Entry[]).flatMap((given) => given.omitArgs ?? []);
  const optional = [...new Set([...route.optionalArguments, ...stored])].filter((name) => !onlyArgs?.[name]);
  const allow = (name: string, isAllowed: boolean) =>
    onChange({
      ...entry,
      omitArgs: isAllowed ? omitArgs.filter((other) => other !== name) : [...omitArgs, name],
    });
  return (
    <div role="group" aria-label={escapeHidden(nameOf(route))} className="flex flex-col gap-3 sm:ms-7.5">
      <div className="grid max-w-2xl gap-3 sm:grid-cols-2">
        <CategorySelect
          {...listed}
          value={override?.category ?? listed.value}
          isDisabled={Boolean(override)}
        />
        <TextField
          label={t('toolName')}
          value={entry.toolName}
          onChange={(toolName) => onChange({ ...entry, toolName })}
          validationBehavior="aria"
          validate={() => nameFault && t(nameFault)}
          isCode
          autoComplete="off"
        />
      </div>
      {override && (
        <div className="flex max-w-2xl flex-col gap-3">
          <OverrideNotice override={override} entry={entry} />
          {(isNew || !entry.category) && <CategorySelect {...listed} label={t('fallback')} />}
        </div>
      )}
      {optional.length > 0 && (
        <fieldset className="flex min-w-0 flex-wrap gap-x-5 gap-y-1">
          <legend className="mb-1 font-medium">{t('optional')}</legend>
          {optional.map((name) => (
            <Checkbox
              key={name}
              isSelected={!omitArgs.includes(name)}
              onChange={(isAllowed) => allow(name, isAllowed)}
            >
              <Code text={name} />
            </Checkbox>
          ))}
        </fieldset>
      )}
      <OptIns route={route} entry={entry} onChange={onChange} />
      {Object.entries(onlyArgs ?? {}).map(([name, values]) => (
        <div key={name} className="text-muted">
          {t('only', { name: <Code key="name" text={name} /> })} <CodeList items={values.map(String)} />
        </div>
      ))}
      {route.withheldArguments.length > 0 && (
        <div className="text-muted">
          {t('withheld')} <CodeList items={route.withheldArguments} />
        </div>
      )}
    </div>
  );
}

export function RouteRow({
  route,
  entries,
  overrides,
  faults,
  checkName,
  onChange,
}: {
  route: ApiRoute;
  entries: Entry[];
  overrides: Override[];
  faults: string[];
  checkName: NameChecker;
  onChange: (entries: Entry[]) => void;
}) {
  const t = useText();
  const { method, path, summary, decision, reason, suggestedName } = route;
  // Ticking again brings back the narrowing that the whitelist had.
  const whenTicked =
    route.entries.length > 0
      ? (route.entries as Entry[])
      : [{ method, path, toolName: suggestedName, category: null }];
  return (
    <li className="flex flex-col gap-2 py-3">
      <div className="flex flex-wrap items-start gap-x-3 gap-y-1">
        <Checkbox
          isSelected={entries.length > 0}
          isDisabled={Boolean(reason)}
          onChange={(isTicked) => onChange(isTicked ? whenTicked : [])}
        >
          <Code text={nameOf(route)} />
        </Checkbox>
        <span className="min-w-0 text-muted">
          <Untrusted text={summary} />
        </span>
      </div>
      {decision !== 'EXPOSED' && decision !== 'UNDECIDED' && (
        <p className="ms-7.5">
          <Badge tone="warn">{t(`decision.${decision}`)}</Badge> <Untrusted text={reason ?? ''} dir="ltr" />
        </p>
      )}
      {[...faults, ...(entries.length > 0 ? route.warnings : [])].map((text, index) => (
        <div key={index} className="max-w-2xl sm:ms-7.5">
          <Notice tone={index < faults.length ? 'danger' : 'warn'}>
            <Untrusted text={text} dir="ltr" />
          </Notice>
        </div>
      ))}
      {entries.map((entry, index) => (
        <ToolFields
          key={index}
          route={route}
          entry={entry}
          nameFault={checkName(entry)}
          override={overrides.find(({ toolName }) => toolName === entry.toolName)}
          onChange={(changed) => onChange(entries.map((old) => (old === entry ? changed : old)))}
        />
      ))}
    </li>
  );
}
