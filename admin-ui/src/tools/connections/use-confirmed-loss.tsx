import { useState } from 'react';
import type { ActState } from '../../api/use-act.ts';
import type { ConnectionLossInput } from '../../generated/graphql.ts';
import { Checkbox } from '../../kit/checkbox.tsx';
import { Notice } from '../../kit/notice.tsx';
import { useText } from './messages.ts';

interface Question {
  error: ActState['error'];
  loss: ConnectionLossInput;
  /** The form as it was when the server counted. */
  form: string;
  isConfirmed: boolean;
}

/**
 * Only the server knows what a change would destroy. When it says so, its refusal becomes a box to tick, which
 * lapses if the form changes. Show `field`, send `confirmLoss`, and give the dialog this `act`.
 */
export function useConfirmedLoss(
  { pending, error }: ActState,
  values: object,
  changed: 'connection' | 'tool' = 'connection',
) {
  const t = useText();
  const form = JSON.stringify(values);
  const [last, setLast] = useState<Question>();
  const loss = error?.graphQLErrors[0]?.extensions.confirmLoss as ConnectionLossInput | undefined;
  if (loss && error !== last?.error) setLast({ error, loss, form, isConfirmed: false });
  const question = last?.form === form ? last : undefined;
  return {
    confirmLoss: question?.isConfirmed ? question.loss : null,
    isDisabled: question?.isConfirmed === false,
    act: { pending, error: loss ? undefined : error },
    field: question && (
      <Notice
        tone="warn"
        role="alert"
        title={t(changed === 'tool' ? 'toolLoss' : 'loss', { ...question.loss })}
      >
        <p className="mb-2">{t(changed === 'tool' ? 'toolLossWhy' : 'lossWhy')}</p>
        <Checkbox
          isSelected={question.isConfirmed}
          onChange={(isConfirmed) => setLast({ ...question, isConfirmed })}
        >
          {t('lossConfirm')}
        </Checkbox>
      </Notice>
    ),
  };
}
