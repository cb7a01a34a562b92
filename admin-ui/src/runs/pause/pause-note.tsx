import { graphql } from '../../generated/index.ts';
import type { PauseNoteFragment } from '../../generated/graphql.ts';
import { RelativeTime } from '../../kit/time.tsx';
import { Untrusted } from '../../kit/untrusted.tsx';
import { useText } from './messages.ts';

graphql(`
  fragment PauseNote on Pause {
    reason
    pausedAt
    unstored
    pausedBy {
      name
    }
  }
`);

export function PauseNote({ pause: { reason, pausedAt, pausedBy, unstored } }: { pause: PauseNoteFragment }) {
  const t = useText();
  return (
    <>
      {pausedBy &&
        pausedAt &&
        t('by', { name: <Untrusted text={pausedBy.name} />, when: <RelativeTime value={pausedAt} /> })}{' '}
      {reason && (
        <q>
          <Untrusted text={reason} />
        </q>
      )}
      {unstored && <strong className="font-semibold"> {t('unstored')}</strong>}
    </>
  );
}
