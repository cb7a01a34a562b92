import { diffWordsWithSpace } from 'diff';
import { visibleJson } from '../../kit/hidden-characters.ts';
import { Untrusted } from '../../kit/untrusted.tsx';
import { useText } from './messages.ts';
import { isFields } from './shapes.ts';

// Past this many edits a word-by-word diff is slow and unreadable, so the field shows as replaced.
const MOST_EDITS = 400;

function Words({ before, after }: { before: unknown; after: unknown }) {
  const areTexts = typeof before === 'string' && typeof after === 'string';
  const asText = (value: unknown) =>
    value === undefined ? '' : areTexts ? (value as string) : visibleJson(value);
  const changes = diffWordsWithSpace(asText(before), asText(after), { maxEditLength: MOST_EDITS }) ?? [
    { value: asText(before), removed: true, added: false },
    { value: asText(after), removed: false, added: true },
  ];
  return changes.map(({ value, added, removed }, index) => {
    const text = <Untrusted text={value} />;
    if (removed)
      return (
        <del key={index} className="rounded-sm bg-danger-soft text-danger">
          {text}
        </del>
      );
    if (added)
      return (
        <ins key={index} className="rounded-sm bg-accent-soft font-medium text-accent">
          {text}
        </ins>
      );
    return <span key={index}>{text}</span>;
  });
}

export function PayloadDiff({ before, after }: { before: unknown; after: unknown }) {
  const t = useText();
  const pairs: [string, unknown, unknown][] =
    isFields(before) && isFields(after)
      ? Object.keys({ ...before, ...after }).map((key) => [key, before[key], after[key]])
      : [[t('whole'), before, after]];
  const changed = pairs.filter(([, was, now]) => JSON.stringify(was) !== JSON.stringify(now));
  if (changed.length === 0) return <p className="text-muted">{t('noChanges')}</p>;
  return (
    <dl className="divide-y rounded-lg border">
      {changed.map(([key, was, now]) => (
        <div key={key} className="px-3.5 py-2">
          <dt className="font-mono text-xs/6 text-muted">
            <Untrusted text={key} />
          </dt>
          {/* The pieces share one paragraph direction; isolating each would scramble their order. */}
          <dd
            dir={
              /^\P{L}*[\p{Script=Arabic}\p{Script=Hebrew}]/u.test(typeof now === 'string' ? now : '')
                ? 'rtl'
                : 'ltr'
            }
            className="whitespace-break-spaces"
          >
            <Words before={was} after={now} />
          </dd>
        </div>
      ))}
    </dl>
  );
}
