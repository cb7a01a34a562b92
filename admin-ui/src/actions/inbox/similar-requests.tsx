import { Link } from '@tanstack/react-router';
import type { SimilarRowFragment } from '../../generated/graphql.ts';
import { graphql } from '../../generated/index.ts';
import { Notice } from '../../kit/notice.tsx';
import { RelativeTime } from '../../kit/time.tsx';
import { Untrusted } from '../../kit/untrusted.tsx';
import { useText } from './messages.ts';

graphql(`
  fragment SimilarRow on SimilarRequest {
    id
    headline
    resolvedAt
    answer
  }
`);

export function SimilarRequests({ requests }: { requests: SimilarRowFragment[] }) {
  const t = useText();
  if (requests.length === 0) return null;
  return (
    <Notice tone="danger" title={t('mayBeSamePayment')}>
      <ul className="flex flex-col gap-2">
        {requests.map(({ id, headline, resolvedAt, answer }) => (
          <li key={id}>
            <Link to="/inbox" search={{ escalation: id }} className="link">
              <Untrusted text={headline} />
            </Link>
            <p>
              {resolvedAt ? t('handledWhen', { when: <RelativeTime value={resolvedAt} /> }) : t('stillOpen')}
            </p>
            {answer && (
              <q className="block">
                <Untrusted text={answer} />
              </q>
            )}
          </li>
        ))}
      </ul>
    </Notice>
  );
}
