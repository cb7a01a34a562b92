import { useState } from 'react';
import { isDay, type Days } from './days.ts';
import { useText } from './messages.ts';

interface FilterFieldProps {
  label: string;
  type?: 'text' | 'date';
  value: string | undefined;
  onChange: (value: string) => void;
}

/** A filter that is kept in the address. The address follows a moment later, so the field holds what is being typed. */
export function FilterField({ label, type = 'text', value = '', onChange }: FilterFieldProps) {
  const [typed, setTyped] = useState<string>();
  const isDate = type === 'date';
  return (
    <label className="flex min-w-0 flex-col gap-1">
      <span className="font-medium">{label}</span>
      <input
        type={type}
        className="control"
        dir="ltr"
        autoComplete="off"
        autoCapitalize="none"
        spellCheck={false}
        max={isDate ? '2999-12-31' : undefined}
        value={typed ?? value}
        onBlur={() => setTyped(undefined)}
        onChange={({ target: { value: text } }) => {
          setTyped(text);
          onChange(isDate && !isDay(text) ? '' : text);
        }}
      />
    </label>
  );
}

export function DayFields({ from, to, onChange }: Days & { onChange: (days: Days) => void }) {
  const t = useText();
  return (
    <>
      <FilterField label={t('from')} type="date" value={from} onChange={(day) => onChange({ from: day })} />
      <FilterField label={t('to')} type="date" value={to} onChange={(day) => onChange({ to: day })} />
      {isDay(from) && isDay(to) && to < from && (
        <p role="status" className="col-span-full font-medium text-danger">
          {t('datesReversed')}
        </p>
      )}
    </>
  );
}
