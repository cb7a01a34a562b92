import { useState } from 'react';

/** A form's values, and a function that gives one field its `value` and `onChange`. */
export function useFields<Values extends object>(initial: Values) {
  const [values, setValues] = useState(initial);
  const field = <Name extends keyof Values>(name: Name) => ({
    value: values[name],
    onChange: (value: Values[Name]) => setValues((current) => ({ ...current, [name]: value })),
  });
  return [values, field] as const;
}
