import type { ActionCategory } from '../generated/graphql.ts';
import { Select } from '../kit/select.tsx';
import { useTerms } from './messages.ts';
import { CATEGORIES } from './values.ts';

interface CategorySelectProps {
  label?: string;
  /** What choosing no category means here. */
  noneLabel?: string;
  value: ActionCategory | null;
  onChange: (category: ActionCategory | null) => void;
  isDisabled?: boolean;
}

export function CategorySelect({ label, noneLabel, ...props }: CategorySelectProps) {
  const term = useTerms();
  const options = CATEGORIES.map((value) => ({ value, label: term(`category.${value}`) }));
  const none = { value: null, label: noneLabel ?? term('word.anyCategory') };
  return <Select {...props} label={label ?? term('word.category')} options={[none, ...options]} />;
}
