import { useState } from 'react';
import { useAct } from '../../api/use-act.ts';
import { graphql } from '../../generated/index.ts';
import type { HeldDetailFragment } from '../../generated/graphql.ts';
import { useMissingRole } from '../../access/session/viewer.ts';
import { useText as usePermissionText } from '../../controls/permissions/messages.ts';
import { limitsOf } from '../../controls/permissions/spans.ts';
import { useGrant } from '../../controls/permissions/use-grant.tsx';
import { Button } from '../../kit/button.tsx';
import { Checkbox } from '../../kit/checkbox.tsx';
import { Dialog } from '../../kit/dialog.tsx';
import { Facts } from '../../kit/facts.tsx';
import { Notice } from '../../kit/notice.tsx';
import { Select } from '../../kit/select.tsx';
import { Untrusted } from '../../kit/untrusted.tsx';
import { PermissionSubject, type Subject } from '../../terms/permission-subject.tsx';
import { HiddenWarning } from '../payload/payload-view.tsx';
import { Approve } from './approve-dialog.tsx';
import { HeldCall } from './held-call.tsx';
import { useText } from './messages.ts';
import { ALLOW_SPANS } from './route.ts';
import { useInboxSearch } from './use-inbox-search.ts';
import { useObstacle, type DecisionDialogProps } from './use-obstacle.ts';

graphql(`
  fragment PermissionOffer on HeldAction {
    permissionOffer {
      commands
      tool
      obstacle {
        code
        message
      }
    }
  }
`);

/** The sets of permissions that would each let the like through, narrowest first. */
function choicesOf({ permissionOffer, category, findings }: HeldDetailFragment): Subject[][] {
  const { commands, tool, obstacle } = permissionOffer;
  if (obstacle && obstacle.code !== 'NO_PREFIX') return [];
  if (tool) return [[{ tool }]];
  const isEveryday =
    category === 'MACHINE_RUN' && findings.length > 0 && findings.every(({ everyday }) => everyday);
  return [commands.map((command) => ({ command })), isEveryday ? [{ preset: 'everyday' }] : []].filter(
    (subjects) => subjects.length > 0,
  );
}

const spansOf = ({ runId }: HeldDetailFragment) => ALLOW_SPANS.filter((span) => span !== 'run' || runId);

function Subjects({ subjects }: { subjects: Subject[] }) {
  return subjects.map((subject, index) => (
    <span key={index} className="me-1 inline-block max-w-full rounded-md bg-sunken px-1.5">
      <PermissionSubject permission={subject} />
    </span>
  ));
}

/** Offers to allow calls like a waiting one, or says why no permission can. */
export function AllowTheLike({ action }: { action: HeldDetailFragment }) {
  const t = useText();
  const permissionText = usePermissionText();
  const [, update] = useInboxSearch();
  const missingRole = useMissingRole('OWNER');
  const { obstacle } = action.permissionOffer;
  const [narrowest] = choicesOf(action);
  if (!narrowest)
    return (
      obstacle && (
        <Notice title={obstacle.code !== 'NOT_NEEDED' && permissionText('forbidden')}>
          <Untrusted text={obstacle.message} />
        </Notice>
      )
    );
  // A stale action needs its own confirmation, which the approve dialog asks for.
  if (action.staleReason) return null;
  return (
    <div role="group" aria-label={t('allowTitle')} className="flex flex-col gap-2 rounded-lg border p-3">
      <p>
        {t('allowLike')} <Subjects subjects={narrowest} />
      </p>
      <div className="flex flex-wrap gap-2">
        {spansOf(action).map((span) => (
          <Button
            key={span}
            size="small"
            disabledReason={missingRole}
            onPress={() => update({ dialog: 'allow', for: span })}
          >
            {permissionText(`span.${span}`)}
          </Button>
        ))}
      </div>
    </div>
  );
}

export function AllowDialog({ action, onClose }: DecisionDialogProps) {
  const t = useText();
  const permissionText = usePermissionText();
  const [{ for: chosen }, update] = useInboxSearch();
  const [openedAt] = useState(Date.now);
  const { id, digest, agentId, agentName, runId, payload, staleReason, permissionOffer } = action;
  const spans = spansOf(action);
  const span = spans.find((offered) => offered === chosen) ?? spans[0]!;
  // A grant changes the offer, and what the person was shown must stay as it was.
  const [choices] = useState(() => choicesOf(action));
  const [isWide, setWide] = useState(false);
  const subjects = choices.at(isWide ? -1 : 0) ?? [];
  const inputs = subjects.map((subject) => ({
    ...subject,
    agentId,
    ...limitsOf(span, openedAt, runId),
  }));
  const approve = useAct(Approve, onClose);
  const { coverage, submit } = useGrant(inputs, () => approve.run({ id, digest }));
  const [missingRole, obstacle] = [useMissingRole('OWNER'), useObstacle(action, 'WAITING')];
  const forbidden = subjects.length === 0 ? permissionOffer.obstacle?.message : undefined;
  return (
    <Dialog
      isWide
      title={t('allowTitle')}
      onClose={onClose}
      submit={{
        ...submit,
        label: t('allow'),
        ignoresEnter: true,
        act: { pending: submit.act.pending || approve.pending, error: submit.act.error ?? approve.error },
        disabledReason: missingRole ?? obstacle ?? (staleReason ? t('staleTitle') : forbidden),
      }}
    >
      <HiddenWarning within={[agentId, agentName, payload]} />
      <HeldCall action={action} isBrief />
      <Facts
        facts={[
          [t('agent'), <Untrusted text={agentName} />],
          [permissionText('covers'), inputs.length > 0 && <Subjects subjects={subjects} />],
        ]}
      />
      {choices.length > 1 && (
        <Checkbox isSelected={isWide} onChange={setWide}>
          {t('allowEveryday')}
        </Checkbox>
      )}
      <Select
        label={permissionText('lasts')}
        options={spans.map((value) => ({ value, label: permissionText(`span.${value}`) }))}
        value={span}
        onChange={(value) => update({ for: value })}
      />
      {coverage}
    </Dialog>
  );
}
