import { useLiveQuery } from '../../api/use-live-query.ts';
import { graphql } from '../../generated/index.ts';
import type { PinnedFragment } from '../../generated/graphql.ts';
import { Notice } from '../../kit/notice.tsx';
import { useText } from './messages.ts';

const UnclassifiedPolicy = graphql(`
  query UnclassifiedPolicy {
    safetySettings {
      unclassifiedTools
    }
  }
`);

export const needsCategory = ({ status, categories }: Pick<PinnedFragment, 'status' | 'categories'>) =>
  status === 'ACCEPTED' && categories.length === 0;

/** Says what this workspace does with calls of the tools that have no category. */
export function NoCategoryNotice({ count }: { count: number }) {
  const t = useText();
  const policy = useLiveQuery(UnclassifiedPolicy, {}, ['SETTINGS']).data?.safetySettings.unclassifiedTools;
  if (count === 0) return null;
  return (
    <Notice tone="warn" title={t('withoutCategory', { count })}>
      {policy && t(policy === 'WARN' ? 'noCategoryRuns' : 'noCategoryRefused')}
    </Notice>
  );
}
