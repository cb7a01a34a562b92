import { useState } from 'react';
import type { ActState } from '../../api/use-act.ts';
import { errorCode } from '../../api/client.ts';
import { TextField } from '../../kit/text-field.tsx';
import { useText } from './messages.ts';

/**
 * Only the server knows whether a change raises a tool's rung. When it says so, its refusal becomes a field
 * for the category's name. Show `field`, send `confirmName`, and give the dialog this `act`.
 */
export function useConfirmed({ pending, error }: ActState) {
  const t = useText();
  const [name, setName] = useState<string>();
  const [confirmName, setConfirmName] = useState('');
  const wanted =
    errorCode(error) === 'CONFIRMATION_REQUIRED'
      ? (error?.graphQLErrors[0]?.extensions.confirmName as string | undefined)
      : undefined;
  if (wanted && wanted !== name) setName(wanted);
  return {
    confirmName,
    act: { pending, error: wanted && !confirmName ? undefined : error },
    field: name && (
      <TextField
        label={t('typeName', { name })}
        value={confirmName}
        onChange={setConfirmName}
        autoComplete="off"
        autoFocus
      />
    ),
  };
}
