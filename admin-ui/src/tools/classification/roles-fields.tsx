import { useState } from 'react';
import type { RolesFragment } from '../../generated/graphql.ts';
import { ChipsField } from '../../kit/chips-field.tsx';
import { TextField } from '../../kit/text-field.tsx';
import { Code } from '../../kit/untrusted.tsx';
import { useText } from './messages.ts';

const SINGLE_ROLES = ['shell', 'powershell', 'patch', 'search', 'workdir'] as const;
const LIST_ROLES = ['reads', 'writes', 'moves'] as const;

export type Roles = Partial<RolesFragment>;

/** Each role that is declared, with its arguments. */
function declared(roles: Roles | null | undefined) {
  return [...SINGLE_ROLES, ...LIST_ROLES].flatMap((role) => {
    const fields = [roles?.[role] ?? []].flat().join(', ');
    return fields ? [{ role, fields }] : [];
  });
}

export function RolesSummary({ roles }: { roles: Roles | null | undefined }) {
  const t = useText();
  return declared(roles).map(({ role, fields }) => (
    <p key={role} className="text-xs/5 text-muted">
      {t(`role.${role}`)}: <Code text={fields} />
    </p>
  ));
}

/** Says which of a tool's arguments Handrail should read. It starts closed unless some are declared. */
export function RolesFields({ value, onChange }: { value: Roles; onChange: (roles: Roles) => void }) {
  const t = useText();
  const [startsOpen] = useState(declared(value).length > 0);
  return (
    <details open={startsOpen}>
      <summary className="cursor-pointer rounded-sm font-medium">{t('roles')}</summary>
      <p className="mt-1 text-muted">{t('rolesDetail', { example: <Code text="file_path" /> })}</p>
      <div className="mt-3 grid gap-3 sm:grid-cols-2">
        {SINGLE_ROLES.map((role) => (
          <TextField
            key={role}
            label={t(`role.${role}`)}
            value={value[role] ?? ''}
            onChange={(field) => onChange({ ...value, [role]: field })}
            isCode
            autoComplete="off"
          />
        ))}
        {LIST_ROLES.map((role) => (
          <ChipsField
            key={role}
            label={t(`role.${role}`)}
            value={value[role] ?? []}
            onChange={(fields) => onChange({ ...value, [role]: fields })}
          />
        ))}
      </div>
    </details>
  );
}
