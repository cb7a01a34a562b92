import { Checkbox } from '../../kit/checkbox.tsx';
import { Notice } from '../../kit/notice.tsx';
import type { MailPart } from './mail-parts.ts';
import { useText } from './messages.ts';

interface PartLeftBehindProps {
  kind: MailPart['kind'];
  isDropped: boolean;
  onChange: (isDropped: boolean) => void;
}

/** Asks the approver to edit or drop the version of a mail that their edit did not reach. */
export function PartLeftBehind({ kind, isDropped, onChange }: PartLeftBehindProps) {
  const t = useText();
  return (
    <Notice tone="warn" role="status" title={t(`leftBehind.${kind}`)}>
      <p className="mb-2">{t(`leftBehindDetail.${kind}`)}</p>
      <Checkbox isSelected={isDropped} onChange={onChange}>
        {t(`drop.${kind}`)}
      </Checkbox>
    </Notice>
  );
}
