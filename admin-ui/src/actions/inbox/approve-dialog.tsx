import { useState } from 'react';
import { useAct } from '../../api/use-act.ts';
import { graphql } from '../../generated/index.ts';
import { Checkbox } from '../../kit/checkbox.tsx';
import { Dialog } from '../../kit/dialog.tsx';
import { Notice } from '../../kit/notice.tsx';
import { Untrusted } from '../../kit/untrusted.tsx';
import { useText as useApprovalText } from '../approvals/messages.ts';
import { partLeftBehind, withoutPart, type MailPart } from '../payload/mail-parts.ts';
import { PartLeftBehind } from '../payload/part-left-behind.tsx';
import { PayloadDiff } from '../payload/payload-diff.tsx';
import { PayloadEditor } from '../payload/payload-editor.tsx';
import { isFields } from '../payload/shapes.ts';
import { HeldCall } from './held-call.tsx';
import { HeldFacts } from './held-facts.tsx';
import { useText } from './messages.ts';
import { useApproveOrEditObstacle, useObstacle, type DecisionDialogProps } from './use-obstacle.ts';

export const Approve = graphql(`
  mutation Approve($id: ID!, $digest: String!, $editedPayload: JSON, $acknowledgeStale: String) {
    approveHeldAction(
      id: $id
      digest: $digest
      editedPayload: $editedPayload
      acknowledgeStale: $acknowledgeStale
    ) {
      id
    }
  }
`);

export function ApproveDialog({ action, isEditing, onClose }: DecisionDialogProps & { isEditing: boolean }) {
  const t = useText();
  const { id, digest, payload, originalPayload } = action;
  const approvalText = useApprovalText();
  const obstacle = useApproveOrEditObstacle(action)[isEditing ? 'edit' : 'approve'];
  const hasPolicy = action.approval?.requirements.some(({ policyName }) => policyName);
  const act = useAct(Approve, onClose);
  const [typed, setTyped] = useState(payload);
  const [dropped, setDropped] = useState<MailPart['kind']>();
  const leftBehind = partLeftBehind(payload, typed);
  const isDropped = leftBehind !== undefined && leftBehind.kind === dropped;
  const edited = isDropped && isFields(typed) ? withoutPart(typed, leftBehind) : typed;
  // Kept as the reason itself, so that a new reason needs a new confirmation.
  const [acknowledged, setAcknowledged] = useState<string>();
  const isChanged = JSON.stringify(edited) !== JSON.stringify(payload);
  // Only the server can tell whether an edit is stale: it may have changed the recipient.
  const [sentEdit, setSentEdit] = useState<string>();
  const refusedAs = act.error?.graphQLErrors[0]?.extensions.staleReason;
  const isEditJudged = isChanged && typeof refusedAs === 'string' && sentEdit === JSON.stringify(edited);
  const staleReason = isEditJudged ? refusedAs : action.staleReason;
  const mayBeMended = isChanged && !isEditJudged;
  const isAcknowledged = acknowledged === staleReason;
  function submit() {
    setSentEdit(JSON.stringify(edited));
    act.run({ id, digest, editedPayload: isEditing ? edited : undefined, acknowledgeStale: acknowledged });
  }
  const isEditReady = isChanged && edited != null && (!leftBehind || isDropped);

  return (
    <Dialog
      isWide
      title={t(isEditing ? 'editTitle' : 'approveTitle')}
      onClose={onClose}
      hasUnsavedWork={isEditing && isChanged}
      submit={{
        label: t(isEditing ? 'approveEdited' : 'approve'),
        act: typeof refusedAs === 'string' && isChanged ? { ...act, error: undefined } : act,
        ignoresEnter: true,
        onSubmit: submit,
        isDisabled: (isEditing && !isEditReady) || (Boolean(staleReason) && !isAcknowledged && !mayBeMended),
        disabledReason: useObstacle(action, 'WAITING') ?? obstacle,
      }}
    >
      <HeldFacts action={action} />
      {isEditing ? (
        <PayloadEditor payload={typed} onChange={setTyped} destination={action.destination} />
      ) : (
        <HeldCall action={action} />
      )}
      {!isEditing && originalPayload != null && (
        <>
          <h3 className="-mb-2 font-semibold">{t('edits')}</h3>
          <PayloadDiff before={originalPayload} after={payload} />
        </>
      )}
      {leftBehind && (
        <PartLeftBehind
          kind={leftBehind.kind}
          isDropped={isDropped}
          onChange={(yes) => setDropped(yes ? leftBehind.kind : undefined)}
        />
      )}
      {isEditing && edited !== undefined && (
        <>
          <h3 className="-mb-2 font-semibold">{t('changes')}</h3>
          <PayloadDiff before={payload} after={edited} />
          {hasPolicy && <Notice>{approvalText('editRestarts')}</Notice>}
        </>
      )}
      {staleReason && (
        <>
          <Notice tone={mayBeMended ? 'info' : 'danger'} role="status" title={t('staleTitle')}>
            <Untrusted text={staleReason} />
            {mayBeMended && <p>{t('staleBeforeEdit')}</p>}
          </Notice>
          <Checkbox
            isSelected={isAcknowledged}
            onChange={(yes) => setAcknowledged(yes ? staleReason : undefined)}
          >
            {t('staleConfirm')}
          </Checkbox>
        </>
      )}
    </Dialog>
  );
}
