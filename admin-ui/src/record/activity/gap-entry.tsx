import { TriangleAlert } from 'lucide-react';
import { useIntl } from 'react-intl';
import { isFields } from '../../actions/payload/shapes.ts';
import { useText } from './messages.ts';

const CAUSES = [
  'UNREACHABLE',
  'READ_ONLY',
  'DISK_FULL',
  'UNCLEAN_STOP',
  'ROWS_DROPPED',
  'TIMELINE_CHANGED',
] as const;

/** A time for which the record may be incomplete. `gap` is the `after` of a RECORD_GAP entry. */
export function GapEntry({ gap }: { gap: unknown }) {
  const t = useText();
  const intl = useIntl();
  const fields = isFields(gap) ? gap : {};
  const cause = CAUSES.find((known) => known === fields.cause);
  const time = (value: unknown) => (
    <time dateTime={String(value)} className="whitespace-nowrap">
      {intl.formatDate(String(value), { dateStyle: 'medium', timeStyle: 'medium' })}
    </time>
  );
  return (
    <>
      <p className="font-medium">
        <TriangleAlert aria-hidden className="me-1.5 inline size-4 align-text-bottom text-warn" />
        {t('gap', { from: time(fields.from), until: time(fields.until) })}
      </p>
      {cause && <p className="text-muted">{t(`gap.${cause}`)}</p>}
    </>
  );
}
