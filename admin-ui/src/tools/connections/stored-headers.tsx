import type { ConnectionValuePlace } from '../../generated/graphql.ts';
import { TextField } from '../../kit/text-field.tsx';
import { SECRET } from './credentials-panel.tsx';
import { useText } from './messages.ts';

export interface StoredValue {
  place: ConnectionValuePlace;
  name: string;
  value: string | null;
}

/** What the person has typed over each stored header, by its name. */
export type TypedHeaders = Readonly<Partial<Record<string, string>>>;

export const headersIn = (values: readonly StoredValue[] = []) =>
  values.filter(({ place }) => place === 'HEADER');

/** A new address clears the stored headers, so those that the form shows are then sent again. */
export const headersToSave = (stored: StoredValue[], typed: TypedHeaders, isMoving: boolean) =>
  stored.flatMap(({ name, value: shown }) => {
    const value = typed[name] ?? shown;
    return value && (isMoving || value !== shown) ? [{ name, value }] : [];
  });

interface StoredHeadersProps {
  stored: StoredValue[];
  value: TypedHeaders;
  onChange: (typed: TypedHeaders) => void;
}

/** One field for each stored header, so that a new key takes the place of the old one. */
export function StoredHeaders({ stored, value: typed, onChange }: StoredHeadersProps) {
  const t = useText();
  return stored.map(({ name, value: shown }) => (
    <TextField
      key={name}
      label={t('headerNamed', { name })}
      value={typed[name] ?? shown ?? ''}
      onChange={(text) => onChange({ ...typed, [name]: text })}
      {...(shown === null
        ? { ...SECRET, description: t('keptHint') }
        : { isCode: true, isRequired: true, autoComplete: 'off' })}
    />
  ));
}
