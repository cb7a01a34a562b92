import { Check, Pencil, SearchX, X } from 'lucide-react';
import { useAct } from '../../api/use-act.ts';
import { useLiveQuery } from '../../api/use-live-query.ts';
import { graphql } from '../../generated/index.ts';
import type { HeldDetailFragment } from '../../generated/graphql.ts';
import { Button } from '../../kit/button.tsx';
import { Facts } from '../../kit/facts.tsx';
import { visibleJson } from '../../kit/hidden-characters.ts';
import { Empty, Loaded } from '../../kit/loaded.tsx';
import { ErrorNotice, Notice } from '../../kit/notice.tsx';
import { RelativeTime } from '../../kit/time.tsx';
import { CodeBlock, Untrusted } from '../../kit/untrusted.tsx';
import { PayloadDiff } from '../payload/payload-diff.tsx';
import { useMissingRole } from '../../access/session/viewer.ts';
import { AllowDialog, AllowTheLike } from './allow-the-like.tsx';
import { Approve, ApproveDialog } from './approve-dialog.tsx';
import { BackToList } from './back-to-list.tsx';
import { RejectDialog, SettleDialog, WithdrawDialog } from './decision-dialogs.tsx';
import { HeldBadge } from './held-badge.tsx';
import { HeldCall } from './held-call.tsx';
import { HeldFacts } from './held-facts.tsx';
import { HeldOutcome } from './held-outcome.tsx';
import { useText } from './messages.ts';
import { useShortcuts } from './shortcuts.tsx';
import { useInboxSearch } from './use-inbox-search.ts';
import { useApproveOrEditObstacle } from './use-obstacle.ts';

graphql(`
  fragment HeldDetail on HeldAction {
    id
    state
    digest
    staleReason
    heldAt
    expiresAt
    originalPayload
    result
    decryptionProblem
    ...Headline
    ...HeldFacts
    ...HeldOutcome
    ...PermissionOffer
  }
`);

export const HeldActionById = graphql(`
  query HeldActionById($id: ID!) {
    heldAction(id: $id) {
      ...HeldDetail
    }
  }
`);

function Decision({ action }: { action: HeldDetailFragment }) {
  const { id, digest, state, staleReason, edited } = action;
  const obstacle = useApproveOrEditObstacle(action);
  // Another approver's edit can arrive while the page is being read, so an edited action is confirmed first.
  const needsConfirming = Boolean(staleReason) || edited;
  const t = useText();
  const [, update] = useInboxSearch();
  const missingRole = useMissingRole('APPROVER');
  const whyNot = missingRole ?? obstacle.approve ?? obstacle.edit;
  const approve = useAct(Approve);
  const open = (dialog: 'approve' | 'edit' | 'reject' | 'withdraw') => () => update({ dialog });
  const isWaiting = state === 'WAITING';
  useShortcuts(
    isWaiting
      ? { a: open('approve'), e: open('edit'), r: open('reject') }
      : state === 'APPROVED'
        ? { u: open('withdraw') }
        : {},
  );
  return (
    <>
      <ErrorNotice error={approve.error} />
      {isWaiting && (
        <div className="flex flex-wrap gap-2">
          <Button
            variant="primary"
            icon={Check}
            className="max-sm:w-full"
            disabledReason={missingRole ?? obstacle.approve}
            isPending={approve.pending}
            onPress={needsConfirming ? open('approve') : () => approve.run({ id, digest })}
          >
            {t('approve')}
          </Button>
          <Button
            icon={Pencil}
            className="max-sm:flex-1"
            disabledReason={missingRole ?? obstacle.edit}
            onPress={open('edit')}
          >
            {t('edit')}
          </Button>
          <Button
            icon={X}
            className="max-sm:flex-1 sm:ms-auto"
            disabledReason={missingRole}
            onPress={open('reject')}
          >
            {t('reject')}
          </Button>
        </div>
      )}
      {isWaiting && whyNot && <p className="text-muted">{whyNot}</p>}
    </>
  );
}

function Review({ action }: { action: HeldDetailFragment }) {
  const t = useText();
  const [{ dialog, reason }, update] = useInboxSearch();
  const { state, payload, originalPayload, result, staleReason, decryptionProblem } = action;
  const dialogProps = { action, onClose: () => update({ dialog: undefined, for: undefined }) };
  return (
    <>
      <div className="flex items-start justify-between gap-3">
        <div className="min-w-0">
          <h2 className="text-xl font-semibold tracking-tight">
            <Untrusted text={action.headline.text} />
          </h2>
          <p className="text-muted">{t('asked', { when: <RelativeTime value={action.heldAt} /> })}</p>
        </div>
        <span role="status" className="pt-0.5">
          <HeldBadge state={state} />
        </span>
      </div>
      {state !== 'WAITING' && (
        // On a phone the outcome stays at the foot of the screen, where the thumb that decided is.
        <div className="flex flex-col gap-2 max-lg:sticky max-lg:bottom-0 max-lg:z-10 max-lg:order-last max-lg:max-h-[50dvh] max-lg:overflow-y-auto max-lg:border-t max-lg:bg-surface max-lg:py-2">
          <HeldOutcome action={action} />
          <BackToList className="min-h-10 w-full" />
        </div>
      )}
      {state === 'WAITING' && staleReason && (
        <Notice tone="danger" title={t('staleTitle')}>
          <Untrusted text={staleReason} />
        </Notice>
      )}
      <HeldFacts action={action} />
      {decryptionProblem && (
        <Notice tone="danger" title={t(payload == null ? 'undecryptablePayload' : 'undecryptablePart')}>
          {t('undecryptableWhy')}
        </Notice>
      )}
      {payload != null ? <HeldCall action={action} /> : !decryptionProblem && <Notice>{t('erased')}</Notice>}
      {originalPayload != null && payload != null && (
        <>
          <h3 className="-mb-2 font-semibold">{t('edits')}</h3>
          <PayloadDiff before={originalPayload} after={payload} />
        </>
      )}
      {result != null && (
        <>
          <h3 className="-mb-2 font-semibold">{t('result')}</h3>
          <CodeBlock text={visibleJson(result)} />
        </>
      )}
      <Decision action={action} />
      {state === 'WAITING' && payload != null && <AllowTheLike action={action} />}
      <div className="border-t pt-3 text-xs/5 text-muted">
        <Facts
          facts={[
            [
              t('expires'),
              (state === 'WAITING' || state === 'APPROVED') && <RelativeTime value={action.expiresAt} />,
            ],
            [t('digest'), <code className="text-[0.6875rem] break-all">{action.digest}</code>],
          ]}
        />
      </div>
      {(dialog === 'approve' || dialog === 'edit') && (
        <ApproveDialog key={dialog + action.digest} {...dialogProps} isEditing={dialog === 'edit'} />
      )}
      {dialog === 'allow' && <AllowDialog key={action.digest} {...dialogProps} />}
      {dialog === 'reject' && <RejectDialog {...dialogProps} reason={reason} />}
      {dialog === 'withdraw' && <WithdrawDialog {...dialogProps} />}
      {dialog === 'settle' && <SettleDialog {...dialogProps} />}
    </>
  );
}

export function HeldDetail({ id }: { id: string }) {
  const t = useText();
  const query = useLiveQuery(HeldActionById, { id }, ['HELD_ACTIONS', 'SETTINGS']);
  const isWaiting = (query.data?.heldAction?.state ?? 'WAITING') === 'WAITING';
  return (
    <>
      {isWaiting && <BackToList className="-ms-2 -mb-2 self-start" />}
      <Loaded query={query}>
        {({ heldAction }) =>
          heldAction ? <Review action={heldAction} /> : <Empty icon={SearchX} title={t('notFound')} />
        }
      </Loaded>
    </>
  );
}
