import { Select } from '../../kit/select.tsx';
import { useTerms } from '../../terms/messages.ts';
import { useText } from './messages.ts';

const ROLES = ['MEMBER', 'APPROVER', 'OWNER'] as const;
export type Role = (typeof ROLES)[number];

export function RoleField({ value, onChange }: { value: Role; onChange: (role: Role) => void }) {
  const t = useText();
  const term = useTerms();
  const options = ROLES.map((role) => ({ value: role, label: term(`role.${role}`) }));
  return (
    <div className="flex flex-col gap-1">
      <Select label={t('role')} options={options} value={value} onChange={onChange} />
      <p aria-live="polite" className="text-xs/5 text-muted">
        {t(`can.${value}`)}
      </p>
    </div>
  );
}
