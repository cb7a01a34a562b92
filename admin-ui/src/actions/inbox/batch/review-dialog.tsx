import { X } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { FormattedNumber } from 'react-intl';
import type { HeldRowFragment } from '../../../generated/graphql.ts';
import { Badge } from '../../../kit/badge.tsx';
import { Button } from '../../../kit/button.tsx';
import { Dialog } from '../../../kit/dialog.tsx';
import { escapeHidden } from '../../../kit/hidden-characters.ts';
import { Notice } from '../../../kit/notice.tsx';
import { Untrusted } from '../../../kit/untrusted.tsx';
import { useTerms } from '../../../terms/messages.ts';
import { useRefusalFields } from '../refusal-fields.tsx';
import { BatchList } from './batch-list.tsx';
import { useText } from './messages.ts';
import { sendBatch, type BatchAct, type BatchResult } from './send-batch.ts';

const warningsOf = ({ headline, repeatOf, reason }: HeldRowFragment) => [
  ...(headline.hasHiddenCharacters ? ['hidden' as const] : []),
  ...(repeatOf ? ['repeat' as const] : []),
  ...(reason === 'INSTRUCTION_WIDENING_ATTEMPT' ? ['widening' as const] : []),
];

/** How many holds have each name, so that a stray one shows without scrolling to it. */
function Tally({ names }: { names: readonly string[] }) {
  const counts = new Map<string, number>();
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  return [...counts].map(([name, count]) => (
    <span key={name} className="rounded-md bg-sunken px-2 text-xs/6">
      <Untrusted text={name} />{' '}
      <b>
        <FormattedNumber value={count} />
      </b>
    </span>
  ));
}

interface ReviewProps {
  act: BatchAct;
  /** Read once, so what is decided is what the person was shown, whatever the list does meanwhile. */
  holds: readonly HeldRowFragment[];
  untick: (holds: readonly HeldRowFragment[]) => void;
  onDone: (result: BatchResult) => void;
  onClose: () => void;
}

export function ReviewDialog({ act, holds: given, untick, onDone, onClose }: ReviewProps) {
  const t = useText();
  const term = useTerms();
  const [holds, setHolds] = useState(() =>
    given.toSorted((a, b) => warningsOf(b).length - warningsOf(a).length),
  );
  const { fields, told } = useRefusalFields({ isAlone: false });
  const [sentCount, setSentCount] = useState<number>();
  const isSending = sentCount !== undefined;
  const isStopped = useRef(false);
  // Leaving the page stops the batch, as Cancel does.
  useEffect(() => () => void (isStopped.current = true), []);

  async function submit() {
    isStopped.current = false;
    setSentCount(0);
    untick(holds);
    const sending = {
      told,
      onProgress: setSentCount,
      isStopped: () => isStopped.current,
    };
    onDone(await sendBatch(act, holds, sending));
  }

  function drop(hold: HeldRowFragment) {
    untick([hold]);
    if (holds.length === 1) onClose();
    else setHolds(holds.filter((other) => other !== hold));
  }

  const count = holds.length;
  const title = t(`title.${act}`, { count });
  const carefulCount = holds.filter((hold) => warningsOf(hold).length > 0).length;
  return (
    <Dialog
      isWide
      title={title}
      onClose={() => (isSending ? (isStopped.current = true) : onClose())}
      submit={{
        label: title,
        variant: act === 'approve' ? 'primary' : 'danger',
        ignoresEnter: true,
        act: { pending: isSending, error: undefined },
        onSubmit: () => void submit(),
      }}
    >
      <p className="text-muted">{t(`detail.${act}`)}</p>
      <p className="flex flex-wrap gap-1">
        <Tally names={holds.map(({ agentName }) => agentName)} />
        <Tally names={holds.map(({ category }) => term(`category.${category}`))} />
      </p>
      {act === 'approve' && carefulCount > 0 && (
        <Notice tone="warn">{t('careful', { count: carefulCount })}</Notice>
      )}
      <BatchList
        items={holds}
        isShort={act !== 'approve'}
        lineOf={(hold) => ({
          hold,
          note: warningsOf(hold).map((warning) => (
            <Badge key={warning} tone="warn">
              {t(`warning.${warning}`)}
            </Badge>
          )),
          end: (
            <Button
              variant="quiet"
              size="small"
              icon={X}
              aria-label={t('drop', { name: escapeHidden(hold.headline.text) })}
              isDisabled={isSending}
              onPress={() => drop(hold)}
            />
          ),
        })}
      />
      {act !== 'approve' && fields}
      {isSending && <p role="status">{t('progress', { done: sentCount, count })}</p>}
    </Dialog>
  );
}
