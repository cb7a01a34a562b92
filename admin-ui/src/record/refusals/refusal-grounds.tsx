import { isFields } from '../../actions/payload/shapes.ts';
import { Code, CodeList, Untrusted } from '../../kit/untrusted.tsx';
import { useText } from './messages.ts';

const LISTS = ['allowedDomains', 'protectedBranches', 'protectedPaths', 'protectedCommands'] as const;

/** The entry of a rule or of the grants that forbids a call, if one does. */
export function matchedEntry(ceiling: unknown): string | undefined {
  return isFields(ceiling) && typeof ceiling.matched === 'string' ? ceiling.matched : undefined;
}

/** Why a call was stopped, in words: the entry that matched, or else the list that the rule has. */
export function RefusalGrounds({ summary, ceiling }: { summary: string; ceiling: unknown }) {
  const t = useText();
  const bounds = isFields(ceiling) ? ceiling : {};
  const matched = matchedEntry(ceiling);
  const list = LISTS.find((name) => Array.isArray(bounds[name]));
  return (
    <>
      <p className="text-muted">
        <Untrusted text={summary} />
      </p>
      {matched && <p>{t(list ? 'matchedRule' : 'matchedGrants', { entry: <Code text={matched} /> })}</p>}
      {!matched && list && (
        <details className="text-xs/6">
          <summary className="cursor-pointer rounded-sm font-medium text-muted">{t(`list.${list}`)}</summary>
          <CodeList items={(bounds[list] as unknown[]).map(String)} />
        </details>
      )}
    </>
  );
}
