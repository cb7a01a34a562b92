import { Code } from '../../kit/untrusted.tsx';
import { isFields } from '../../actions/payload/shapes.ts';
import { useText } from './messages.ts';

const asFields = (value: unknown) => (isFields(value) ? value : { value });

const asText = (value: unknown) => (typeof value === 'string' ? value : JSON.stringify(value ?? null));

/** Each value that differs, as it was and as it is. */
export function ChangedValues({ before, after }: { before: unknown; after: unknown }) {
  const t = useText();
  const [was, now] = [asFields(before), asFields(after)];
  const names = Object.keys({ ...was, ...now }).filter((name) => asText(was[name]) !== asText(now[name]));
  if (names.length === 0) return null;
  return (
    <dl className="mt-1 flex flex-wrap gap-x-4 text-xs/6">
      {names.map((name) => (
        <div key={name} className="flex min-w-0 flex-wrap gap-x-1.5">
          <dt className="text-muted">
            <Code text={name} />
          </dt>
          <dd className="min-w-0">
            {was[name] != null && (
              <del className="me-1 rounded-sm bg-danger-soft px-1 text-danger">
                <span className="sr-only">{t('was')} </span>
                <Code text={asText(was[name])} />
              </del>
            )}
            {now[name] != null && (
              <ins className="rounded-sm bg-accent-soft px-1 text-accent no-underline">
                <span className="sr-only">{t('now')} </span>
                <Code text={asText(now[name])} />
              </ins>
            )}
          </dd>
        </div>
      ))}
    </dl>
  );
}
