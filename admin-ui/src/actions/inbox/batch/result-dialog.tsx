import { useIntl } from 'react-intl';
import { Dialog } from '../../../kit/dialog.tsx';
import { ErrorNotice } from '../../../kit/notice.tsx';
import { Untrusted } from '../../../kit/untrusted.tsx';
import { HeldBadge } from '../held-badge.tsx';
import { BatchList } from './batch-list.tsx';
import { useText } from './messages.ts';
import type { BatchResult } from './send-batch.ts';

const KINDS = ['done', 'waiting', 'skipped', 'unconfirmed', 'unsent'] as const;

/** Such as "98 approved, 2 skipped". */
export function useSummary(): (result: BatchResult) => string {
  const t = useText();
  const intl = useIntl();
  return ({ act, items }) => {
    const counts = KINDS.flatMap((kind) => {
      const count = items.filter((item) => item.kind === kind).length;
      return count > 0 ? t(`result.${kind === 'done' ? act : kind}`, { count }) : [];
    });
    return intl.formatList(counts, { type: 'unit' });
  };
}

/** What became of each hold, with those that need attention first. */
export function ResultDialog({ result, onClose }: { result: BatchResult; onClose: () => void }) {
  const t = useText();
  const items = result.items.toSorted((a, b) => Number(a.kind === 'done') - Number(b.kind === 'done'));
  return (
    <Dialog isWide title={useSummary()(result)} onClose={onClose}>
      <ErrorNotice error={result.error} />
      <BatchList
        items={items}
        lineOf={({ hold, kind, state, message = '' }) => ({
          hold,
          note: kind !== 'done' && (
            <span className="text-warn">
              {kind === 'skipped' ? <Untrusted text={message} /> : t(`about.${kind}`)}
            </span>
          ),
          end: state && <HeldBadge state={state} />,
        })}
      />
    </Dialog>
  );
}
