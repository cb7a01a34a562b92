import { Link } from '@tanstack/react-router';
import type { HistoryKind, HistoryRowFragment as Entry } from '../../generated/graphql.ts';
import { Badge } from '../../kit/badge.tsx';
import type { Tone } from '../../kit/tone.ts';
import { CodeBlock, Untrusted } from '../../kit/untrusted.tsx';
import { useTerms } from '../../terms/messages.ts';
import { PermissionSubject } from '../../terms/permission-subject.tsx';
import { ChangedValues } from '../activity/changed-values.tsx';
import { GapEntry } from '../activity/gap-entry.tsx';
import { RefusalGrounds } from '../refusals/refusal-grounds.tsx';
import { CallLine } from './call-line.tsx';
import { useText } from './messages.ts';

const TONES: Record<HistoryKind, Tone> = {
  WENT_AHEAD: 'good',
  WAITED: 'warn',
  REFUSED: 'danger',
  DECIDED: 'info',
  ENDED: 'neutral',
  CHANGED: 'neutral',
};

export function heldActionOf({ id, receipt, refusal, activity }: Entry): string | null | undefined {
  if (activity)
    return /^(ACTION_|APPROVAL_(ADDED|TAKEN)|REJECTION_)/.test(activity.kind) ? activity.subjectId : null;
  return receipt?.held ? id : refusal?.heldAction?.id;
}

function WhoAllowed({ receipt: { held, permissions } }: { receipt: NonNullable<Entry['receipt']> }) {
  const t = useText();
  const term = useTerms();
  if (permissions.length === 0) return <p className="text-muted">{t(held ? 'approved' : 'unasked')}</p>;
  return permissions.map((permission) => (
    <p key={permission.id} className="text-muted">
      {term('word.permitted', { subject: <PermissionSubject permission={permission} /> })}
    </p>
  ));
}

function KeptDetails({ entry }: { entry: Entry }) {
  const t = useText();
  return (
    <>
      {entry.error && (
        <p className="text-danger">
          <Untrusted text={entry.error} />
        </p>
      )}
      {entry.detailsUnreadable && <p className="font-medium text-danger">{t('unreadable')}</p>}
      {entry.argumentsTooLarge && <p className="text-xs/6 text-muted">{t('tooLarge')}</p>}
      {entry.arguments != null && (
        <details className="w-full">
          <summary className="cursor-pointer rounded-sm text-xs/6 font-medium text-muted">
            {t('arguments')}
          </summary>
          <CodeBlock text={JSON.stringify(entry.arguments, null, 2)} />
        </details>
      )}
    </>
  );
}

export function HistoryEntry({ entry }: { entry: Entry }) {
  const t = useText();
  const { kind, receipt, refusal, activity } = entry;
  if (activity?.kind === 'RECORD_GAP') return <GapEntry gap={activity.after} />;
  const held = heldActionOf(entry);
  return (
    <div className="flex max-w-xl flex-col items-start gap-0.5">
      <div className="flex flex-wrap items-baseline gap-x-2">
        <Badge tone={TONES[kind]}>{t(`kind.${kind}`)}</Badge>
        {activity ? (
          <p className="font-medium">
            <Untrusted text={activity.summary} />
          </p>
        ) : (
          <CallLine {...entry} />
        )}
      </div>
      {activity && entry.headline && <CallLine {...entry} />}
      {receipt && <WhoAllowed receipt={receipt} />}
      {refusal && <RefusalGrounds {...refusal} />}
      {activity?.note && (
        <q className="block text-muted">
          <Untrusted text={activity.note} />
        </q>
      )}
      {activity && kind === 'CHANGED' && !held && (
        <ChangedValues kind={activity.kind} before={activity.before} after={activity.after} />
      )}
      <KeptDetails entry={entry} />
      {held && (
        <Link to="/inbox" search={{ held }} className="link text-xs/6">
          {t('openHeld')}
        </Link>
      )}
      {activity?.kind === 'ESCALATION_RESOLVED' && activity.subjectId && (
        <Link
          to="/inbox"
          search={{ view: 'closed', escalation: activity.subjectId }}
          className="link text-xs/6"
        >
          {t('openEscalation')}
        </Link>
      )}
    </div>
  );
}
