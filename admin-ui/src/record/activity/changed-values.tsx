import { isFields } from '../../actions/payload/shapes.ts';
import type { SafetyActivityKind } from '../../generated/graphql.ts';
import { useText } from './messages.ts';
import { FieldName, RecordedValue } from './recorded-value.tsx';

const DIGEST = /^[\da-f]{64}$/;

/** Digests are left to the export. They tell a person nothing, and the entry's summary names what they stand for. */
const shownFields = (values: unknown) =>
  Object.fromEntries(
    Object.entries(isFields(values) ? values : {}).filter(
      ([, value]) => value != null && !(typeof value === 'string' && DIGEST.test(value)),
    ),
  );

/** An empty list or text is no change from nothing. */
const asText = (value: unknown) => JSON.stringify(value ?? '').replace(/^\[\]$/, '""');

/** A manifest has too many entries to compare by eye, so those that stay are left out. */
function without(entries: unknown, others: unknown) {
  if (!Array.isArray(entries) || !Array.isArray(others)) return entries;
  const staying = new Set(others.map(asText));
  const rest = entries.filter((entry) => !staying.has(asText(entry)));
  return rest.length > 0 ? rest : undefined;
}

interface ChangedValuesProps {
  kind: SafetyActivityKind;
  before: unknown;
  after: unknown;
}

/** Each value that differs, as it was and as it is. */
export function ChangedValues({ kind, before, after }: ChangedValuesProps) {
  const t = useText();
  const [old, current] = [shownFields(before), shownFields(after)];
  const was: typeof old = { ...old, entries: without(old.entries, current.entries) };
  const now: typeof old = { ...current, entries: without(current.entries, old.entries) };
  const names = Object.keys({ ...was, ...now }).filter((name) => asText(was[name]) !== asText(now[name]));
  if (names.length === 0) return null;
  return (
    <dl className="mt-1 flex flex-wrap gap-x-4 text-xs/6">
      {names.map((name) => (
        <div key={name} className="flex min-w-0 flex-wrap gap-x-1.5">
          <dt className="text-muted">
            <FieldName field={name} />
          </dt>
          <dd className="min-w-0">
            {was[name] != null && (
              <del className="me-1 rounded-sm bg-danger-soft px-1 text-danger">
                <span className="sr-only">{t('was')} </span>
                <RecordedValue kind={kind} field={name} value={was[name]} />
              </del>
            )}
            {now[name] != null && (
              <ins className="rounded-sm bg-accent-soft px-1 text-accent no-underline">
                <span className="sr-only">{t('now')} </span>
                <RecordedValue kind={kind} field={name} value={now[name]} />
              </ins>
            )}
          </dd>
        </div>
      ))}
    </dl>
  );
}
