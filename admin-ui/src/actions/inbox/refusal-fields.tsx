import { useState } from 'react';
import { Checkbox } from '../../kit/checkbox.tsx';
import { TextField } from '../../kit/text-field.tsx';
import { useText } from './messages.ts';

/** The fields that say what an agent is told with a no: the reason, and whether it may ask again. */
export function useRefusalFields({ given = '', isAlone = true } = {}) {
  const t = useText();
  const [reason, setReason] = useState(given);
  const [mayAskAgain, setMayAskAgain] = useState(false);
  const fields = (
    <>
      <TextField
        label={t('reason')}
        description={t('reasonHint')}
        rows={isAlone ? 3 : undefined}
        maxLength={500}
        value={reason}
        onChange={setReason}
        autoFocus={isAlone}
      />
      <div>
        <Checkbox isSelected={mayAskAgain} onChange={setMayAskAgain}>
          {t('notYet')}
        </Checkbox>
        <p aria-live="polite" className="text-xs/5 text-muted">
          {t(mayAskAgain ? 'toldNotYet' : 'toldNo')}
        </p>
      </div>
    </>
  );
  return { fields, told: { reason: reason.trim() || null, mayAskAgain } };
}
