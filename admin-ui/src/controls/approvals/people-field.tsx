import { Checkbox } from '../../kit/checkbox.tsx';
import { Untrusted } from '../../kit/untrusted.tsx';
import { useText } from './messages.ts';

export interface Approver {
  id: string;
  name: string;
  email: string;
}

interface PeopleFieldProps {
  label: string;
  description: string;
  approvers: Approver[];
  value: string[];
  onChange: (ids: string[]) => void;
}

/** Someone who has left stays ticked until an owner unticks them, since an empty list may mean everyone. */
export function PeopleField({ label, description, approvers, value, onChange }: PeopleFieldProps) {
  const t = useText();
  const ids = new Set([...approvers.map(({ id }) => id), ...value]);
  return (
    <fieldset className="flex min-w-0 flex-col gap-1.5">
      <legend className="font-medium">{label}</legend>
      <p className="text-xs/5 text-muted">{description}</p>
      {[...ids].map((id) => {
        const person = approvers.find((approver) => approver.id === id);
        return (
          <Checkbox
            key={id}
            isSelected={value.includes(id)}
            onChange={(yes) => onChange(yes ? [...value, id] : value.filter((other) => other !== id))}
          >
            <Untrusted text={person?.name ?? t('gone')} />{' '}
            <span className="inline-block text-muted">
              {person && <Untrusted text={person.email} dir="ltr" />}
            </span>
          </Checkbox>
        );
      })}
    </fieldset>
  );
}
