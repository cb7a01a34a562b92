import type { ReactNode } from 'react';
import { FormattedDate, FormattedList, FormattedNumber } from 'react-intl';
import { isFields } from '../../actions/payload/shapes.ts';
import { useLiveQuery } from '../../api/use-live-query.ts';
import type { SafetyActivityKind } from '../../generated/graphql.ts';
import { graphql } from '../../generated/index.ts';
import { Minutes } from '../../kit/time.tsx';
import { Code, Untrusted } from '../../kit/untrusted.tsx';
import { useText } from './messages.ts';
import { useChoiceName, useFieldName } from './value-names.ts';

const RecordedNames = graphql(`
  query RecordedNames {
    safetyMembers {
      id
      name
    }
    toolConnections {
      id
      name
    }
  }
`);

/** Other lists are shown whole, since what changed may be at their end. */
const MOST_LISTED: Partial<Record<string, number>> = { entries: 12, runIds: 12 };
const UNITS: Partial<Record<string, string>> = { undoDelaySeconds: 'second', retentionDays: 'day' };

/** Today's name of a person or a connection, of which the record has only the id. */
function NameOf({ id, isPerson }: { id: string; isPerson: boolean }) {
  const t = useText();
  const { data } = useLiveQuery(RecordedNames, {}, []);
  if (!data) return '…';
  const found = (isPerson ? data.safetyMembers : data.toolConnections).find((one) => one.id === id);
  return found ? <Untrusted text={found.name} /> : t(isPerson ? 'formerMember' : 'formerConnection');
}

function Several({ items, most = Infinity }: { items: ReactNode[]; most?: number }) {
  const t = useText();
  if (items.length === 0) return t('none');
  const more = items.length > most ? [t('more', { count: items.length - most })] : [];
  return <FormattedList type="unit" value={[...items.slice(0, most), ...more]} />;
}

export function FieldName({ field }: { field: string }) {
  return useFieldName()(field) ?? <Code text={field} />;
}

interface RecordedValueProps {
  kind: SafetyActivityKind;
  field: string;
  value: unknown;
}

/** One value of a change, in the reader's language and time zone. */
export function RecordedValue({ kind, field, value }: RecordedValueProps) {
  const t = useText();
  const choiceName = useChoiceName();
  const inner = (name: string, item: unknown, key: string | number = name) => (
    <RecordedValue key={key} kind={kind} field={name} value={item} />
  );
  if (Array.isArray(value))
    return <Several most={MOST_LISTED[field]} items={value.map((item, at) => inner(field, item, at))} />;
  if (isFields(value)) {
    if (field === 'entries')
      return (
        <>
          {inner('pattern', value.pattern)} ({inner('category', value.category)})
        </>
      );
    const given = Object.entries(value).filter(([, item]) => [item ?? []].flat().length > 0);
    const items = given.map(([name, item]) => (
      <span key={name}>
        <FieldName field={name} />: {inner(name, item)}
      </span>
    ));
    return <Several items={items} />;
  }
  if (typeof value === 'boolean') return t(value ? 'yes' : 'no');
  if (typeof value === 'number') {
    if (field.endsWith('Minutes')) return <Minutes value={value} />;
    const unit = UNITS[field];
    const style = unit ? 'unit' : 'decimal';
    return (
      <FormattedNumber
        value={value}
        style={style}
        unit={unit}
        unitDisplay="long"
        maximumFractionDigits={20}
      />
    );
  }
  if (typeof value !== 'string' || value === '') return t('none');
  if (field === 'expiresAt')
    return (
      <time dateTime={value}>
        <FormattedDate value={value} dateStyle="medium" timeStyle="short" />
      </time>
    );
  if (field === 'approverIds' || field === 'escalateToIds') return <NameOf id={value} isPerson />;
  if (field === 'connectionId') return <NameOf id={value} isPerson={false} />;
  if (field === 'name' || field === 'label') return <Untrusted text={value} />;
  return choiceName(field, value, kind.startsWith('KEY_')) ?? <Code text={value} />;
}
