import { Undo2, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { HeldRowFragment } from '../../../generated/graphql.ts';
import { Button } from '../../../kit/button.tsx';
import { ErrorNotice } from '../../../kit/notice.tsx';
import { useText } from './messages.ts';
import { ResultDialog, useSummary } from './result-dialog.tsx';
import { ReviewDialog } from './review-dialog.tsx';
import type { BatchAct, BatchResult } from './send-batch.ts';
import type { Selection } from './use-selection.ts';

interface BarProps {
  status: string;
  closeLabel: string;
  onClose: () => void;
  children: ReactNode;
}

function Bar({ status, closeLabel, onClose, children }: BarProps) {
  return (
    <section aria-label={useText()('bar')} className="floating flex flex-wrap items-center gap-2 p-2">
      <div className="flex flex-auto items-center gap-1">
        <Button variant="quiet" size="small" icon={X} aria-label={closeLabel} onPress={onClose} />
        <p role="status" className="font-semibold">
          {status}
        </p>
      </div>
      <div className="flex flex-auto justify-end gap-2 *:*:max-sm:flex-1">{children}</div>
    </section>
  );
}

/** Stays at the foot of the screen, where a thumb is: what to do with the selection, and then what came of it. */
export function BatchBar({ selection }: { selection: Selection }) {
  const t = useText();
  const summaryOf = useSummary();
  const [review, setReview] = useState<{ act: BatchAct; holds: readonly HeldRowFragment[] }>();
  const [result, setResult] = useState<BatchResult>();
  const [showsDetails, setShowsDetails] = useState(false);
  const { holds, leftOut } = selection;

  function finish(outcome: BatchResult) {
    // Those that got no answer are ticked again, to be tried again.
    const unanswered = outcome.items.filter(({ kind }) => kind === 'unconfirmed' || kind === 'unsent');
    selection.setAll(
      unanswered.map(({ hold }) => hold),
      true,
    );
    setReview(undefined);
    setResult(outcome);
    setShowsDetails(outcome.items.some(({ kind }) => kind !== 'done'));
  }

  const opener = (act: BatchAct, these: readonly HeldRowFragment[]) => (
    <Button
      variant={act === 'approve' ? 'primary' : 'secondary'}
      icon={act === 'withdraw' ? Undo2 : undefined}
      isDisabled={selection.isBusy}
      onPress={() => setReview({ act, holds: these })}
    >
      {t(`open.${act}`)}
    </Button>
  );
  const undoable =
    result?.act === 'approve' ? result.items.flatMap(({ hold, state }) => (state ? hold : [])) : [];
  return (
    <div className="sticky bottom-2 z-20 flex flex-col gap-1 empty:hidden">
      <ErrorNotice error={selection.error} />
      {leftOut.length > 0 && (
        <section aria-label={t('leftOutBar')} className="floating flex items-center gap-1 px-2 py-1">
          <Button
            variant="quiet"
            size="small"
            icon={X}
            aria-label={t('dismiss')}
            onPress={() => selection.set(leftOut, false)}
          />
          <p role="status" className="flex-1 text-xs/4 text-muted">
            {t('leftOut', { count: leftOut.length })}
          </p>
          <Button size="small" onPress={() => setReview({ act: 'reject', holds: leftOut })}>
            {t('rejectLeftOut')}
          </Button>
        </section>
      )}
      {holds.length > 0 || selection.isBusy ? (
        <Bar
          status={selection.isBusy ? t('selecting') : t('selected', { count: holds.length })}
          closeLabel={t('clear')}
          onClose={() => selection.set([...holds, ...leftOut], false)}
        >
          {holds[0]?.state === 'APPROVED' && opener('withdraw', holds)}
          {holds[0]?.state === 'WAITING' && opener('reject', holds)}
          {holds[0]?.state === 'WAITING' && opener('approve', holds)}
        </Bar>
      ) : (
        result && (
          <Bar status={summaryOf(result)} closeLabel={t('dismiss')} onClose={() => setResult(undefined)}>
            <Button onPress={() => setShowsDetails(true)}>{t('details')}</Button>
            {undoable.length > 0 && opener('withdraw', undoable)}
          </Bar>
        )
      )}
      {review && (
        <ReviewDialog
          {...review}
          untick={(these) => selection.set(these, false)}
          onDone={finish}
          onClose={() => setReview(undefined)}
        />
      )}
      {result && showsDetails && <ResultDialog result={result} onClose={() => setShowsDetails(false)} />}
    </div>
  );
}
