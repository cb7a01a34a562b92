import { Undo2 } from 'lucide-react';
import { useAct } from '../../api/use-act.ts';
import { graphql } from '../../generated/index.ts';
import type { WhoApprovedFragment } from '../../generated/graphql.ts';
import { Badge } from '../../kit/badge.tsx';
import { Button } from '../../kit/button.tsx';
import { Facts } from '../../kit/facts.tsx';
import { ErrorNotice, Notice } from '../../kit/notice.tsx';
import { RelativeTime } from '../../kit/time.tsx';
import { Untrusted } from '../../kit/untrusted.tsx';
import { Names } from '../../terms/names.tsx';
import { useText } from './messages.ts';

graphql(`
  fragment WhoApproved on HeldAction {
    id
    edited
    approval {
      requirements {
        policyName
        needed
        reachable
        approvedBy {
          id
          name
        }
        awaited {
          id
          name
        }
      }
      editsForbiddenBy
      viewerMayApprove
      viewerMayEdit
      viewerHasApproved
    }
    decisions {
      kind
      decidedBy {
        name
      }
      decidedAt
      lapsed
    }
  }
`);

const TakeBack = graphql(`
  mutation TakeBackApproval($id: ID!) {
    withdrawHeldAction(id: $id) {
      id
    }
  }
`);

type Approval = NonNullable<WhoApprovedFragment['approval']>;

function Requirement({
  policyName,
  needed,
  reachable,
  approvedBy,
  awaited,
}: Approval['requirements'][number]) {
  const t = useText();
  const missing = needed - approvedBy.length;
  const people = <Names people={awaited} />;
  return (
    <div className="flex flex-col gap-1.5">
      <p className="flex flex-wrap items-center justify-between gap-2 font-semibold">
        <span className="min-w-0">{policyName ? <Untrusted text={policyName} /> : t('anyOne')}</span>
        <Badge tone={missing > 0 ? 'warn' : 'neutral'}>
          {t('count', { given: Math.min(needed, approvedBy.length), needed })}
        </Badge>
      </p>
      {approvedBy.length + awaited.length > 0 && (
        <Facts
          facts={[
            [t('given'), approvedBy.length > 0 && <Names people={approvedBy} />],
            [
              t('awaited'),
              awaited.length > missing && missing > 0
                ? t('anyOf', { count: missing, people })
                : awaited.length > 0 && people,
            ],
          ]}
        />
      )}
      {!reachable && <Notice tone="danger">{t('unreachable')}</Notice>}
    </div>
  );
}

function Standing({ id, edited, approval }: { id: string; edited: boolean; approval: Approval }) {
  const t = useText();
  const takeBack = useAct(TakeBack);
  const { requirements, editsForbiddenBy, viewerHasApproved } = approval;
  const isMet = requirements.every(({ needed, approvedBy }) => approvedBy.length >= needed);
  const undo = (
    <Button size="small" icon={Undo2} isPending={takeBack.pending} onPress={() => takeBack.run({ id })}>
      {t('takeBack')}
    </Button>
  );
  return (
    <>
      {requirements.map((requirement, index) => (
        <Requirement key={index} {...requirement} />
      ))}
      {edited && editsForbiddenBy ? (
        <Notice tone="danger">{t('editedTooSoon')}</Notice>
      ) : isMet ? (
        <Notice tone="warn">{t('needsRelease')}</Notice>
      ) : (
        viewerHasApproved && (
          <Notice role="status" action={undo}>
            {t('yoursCounts')}
          </Notice>
        )
      )}
      <ErrorNotice error={takeBack.error} />
    </>
  );
}

/** Who has approved and who is awaited. It draws nothing where one person's word is the whole story. */
export function WhoApproved({
  action: { id, edited, approval, decisions },
}: {
  action: WhoApprovedFragment;
}) {
  const t = useText();
  const isPlain = approval
    ? decisions.length === 0 && approval.requirements.every(({ policyName }) => !policyName)
    : decisions.length < 2;
  if (isPlain) return null;
  const history = approval ? decisions.filter(({ lapsed }) => lapsed) : decisions;
  return (
    <div role="group" aria-label={t('title')} className="flex flex-col gap-3 rounded-lg border p-3">
      {approval && <Standing id={id} edited={edited} approval={approval} />}
      {history.length > 0 && (
        <ul className="flex flex-col gap-1">
          {history.map(({ kind, decidedBy, decidedAt, lapsed }, index) => (
            <li key={index} className={lapsed ? 'text-muted' : undefined}>
              {t(`kind.${kind}`, {
                name: <Untrusted text={decidedBy.name} />,
                when: <RelativeTime value={decidedAt} />,
              })}
              . {lapsed && t(`lapsed.${lapsed}`)}
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
