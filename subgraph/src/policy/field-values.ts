import { keysThatMaySpell } from './object-keys.ts';

function collect(value: unknown, keys: readonly string[], depth: number, found: unknown[]): void {
  const key = keys[depth];
  if (key === undefined) return void found.push(value);
  const before = found.length;
  if (Array.isArray(value)) {
    if (/^\d+$/.test(key)) collect(value[Number(key)], keys, depth + 1, found);
    else for (const item of value) collect(item, keys, depth, found);
  } else if (typeof value === 'object' && value !== null) {
    // Some receivers match keys without regard to case, so every spelling counts.
    for (const name of keysThatMaySpell(value, key))
      if (name.length <= key.length && name.toLowerCase() === key)
        collect((value as Record<string, unknown>)[name], keys, depth + 1, found);
  }
  if (found.length === before) found.push(undefined);
}

/** Finds every value at a dotted path, going through lists. `undefined` stands for each one that is missing. */
export function fieldValues(field: string): (payload: unknown) => unknown[] {
  const keys = field.trim().toLowerCase().split('.');
  return (payload) => {
    const found: unknown[] = [];
    collect(payload, keys, 0, found);
    return found;
  };
}

export function asTexts(value: unknown): string[] | null {
  const items: unknown[] = Array.isArray(value) ? value : [value];
  return items.length > 0 && items.every((item) => typeof item === 'string') ? items : null;
}
