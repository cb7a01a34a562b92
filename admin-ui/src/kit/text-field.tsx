import { useId, type ReactNode } from 'react';
import {
  FieldError,
  Input,
  Label,
  Text,
  TextArea,
  TextField as AriaTextField,
  type TextFieldProps as AriaProps,
} from 'react-aria-components';
import { useText } from './messages.ts';

interface TextFieldProps extends Omit<AriaProps, 'children' | 'className'> {
  label: ReactNode;
  description?: ReactNode;
  /** Makes it a text area. */
  rows?: number;
  isCode?: boolean;
  /** The browser offers these as the person types. Any other text is accepted too. */
  suggestions?: readonly string[];
}

export function TextField({ label, description, rows, isCode, suggestions, ...props }: TextFieldProps) {
  const t = useText();
  const listId = useId();
  const input = isCode
    ? { className: 'control font-mono', dir: 'ltr', spellCheck: false }
    : { className: 'control', dir: props.value === '' ? undefined : 'auto' };
  return (
    <AriaTextField {...props} className="flex min-w-0 flex-col gap-1">
      <Label className="font-medium">{label}</Label>
      {rows ? <TextArea rows={rows} {...input} /> : <Input {...input} list={suggestions && listId} />}
      {suggestions && (
        <datalist id={listId}>
          {suggestions.map((suggestion) => (
            <option key={suggestion} value={suggestion} />
          ))}
        </datalist>
      )}
      {description && (
        <Text slot="description" className="text-xs/5 text-muted">
          {description}
        </Text>
      )}
      <FieldError className="text-xs/5 font-medium text-danger">
        {({ validationDetails: problem, validationErrors }) => {
          // The browser's own messages follow its language, not the page's.
          if (problem.valueMissing) return t('required');
          if (problem.tooShort) return t('tooShort', { count: props.minLength ?? 0 });
          if (problem.typeMismatch && props.type === 'email') return t('badEmail');
          return validationErrors.join(' ');
        }}
      </FieldError>
    </AriaTextField>
  );
}
