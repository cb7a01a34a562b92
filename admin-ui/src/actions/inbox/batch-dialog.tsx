import { useState } from 'react';
import { useAct } from '../../api/use-act.ts';
import { graphql } from '../../generated/index.ts';
import type { ApproveBatchMutation, HeldRowFragment } from '../../generated/graphql.ts';
import { Dialog } from '../../kit/dialog.tsx';
import { Notice } from '../../kit/notice.tsx';
import { toast } from '../../kit/toast.tsx';
import { Untrusted } from '../../kit/untrusted.tsx';
import { headline } from './headline.ts';
import { HeldCall } from './held-call.tsx';
import { HeldFacts } from './held-facts.tsx';
import { useText } from './messages.ts';

const ApproveBatch = graphql(`
  mutation ApproveBatch($approvals: [HeldActionApproval!]!) {
    approveHeldActions(approvals: $approvals) {
      skipped {
        id
        message
      }
    }
  }
`);

/** `actions` is a snapshot, so what is approved is what the person was shown, whatever the list does meanwhile. */
export function BatchDialog({
  actions,
  onClose,
}: {
  actions: readonly HeldRowFragment[];
  onClose: () => void;
}) {
  const t = useText();
  const count = actions.length;
  const [skipped, setSkipped] = useState<ApproveBatchMutation['approveHeldActions']['skipped']>();
  const act = useAct(ApproveBatch, ({ approveHeldActions: outcome }) => {
    if (outcome.skipped.length > 0) return setSkipped(outcome.skipped);
    toast(t('batchDone', { count }));
    onClose();
  });

  if (skipped) {
    return (
      <Dialog
        key="skipped"
        title={t('batchSkipped', { approved: count - skipped.length, skipped: skipped.length })}
        onClose={onClose}
      >
        {actions.flatMap((action) =>
          skipped
            .filter(({ id }) => id === action.id)
            .map(({ id, message }) => (
              <Notice key={id} tone="warn" title={<Untrusted text={headline(action)} />}>
                <Untrusted text={message} />
              </Notice>
            )),
        )}
      </Dialog>
    );
  }
  const onSubmit = () => act.run({ approvals: actions.map(({ id, digest }) => ({ id, digest })) });
  return (
    <Dialog
      isWide
      title={t('batchTitle', { count })}
      onClose={onClose}
      submit={{ label: t('batchTitle', { count }), act, onSubmit }}
    >
      <p className="text-muted">{t('batchDetail')}</p>
      <ol className="flex flex-col gap-4">
        {actions.map((action) => (
          <li key={action.id} className="flex flex-col gap-2 border-t pt-4">
            <HeldFacts action={action} />
            <HeldCall action={action} isBrief />
          </li>
        ))}
      </ol>
    </Dialog>
  );
}
