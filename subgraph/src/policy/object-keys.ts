// Listing the keys of a very wide object takes tens of milliseconds, and every rule would do it again. A payload does
// not change while it is judged, so such an object's keys are listed once.

const WIDE = 1000;

const listed = new WeakMap<object, { keys: string[]; spellings?: Map<string, string[]> }>();

export function keysOf(value: object): readonly string[] {
  const known = listed.get(value);
  if (known) return known.keys;
  const keys = Object.keys(value);
  if (keys.length > WIDE) listed.set(value, { keys });
  return keys;
}

export const firstEntries = (value: object, most: number): [string, unknown][] =>
  keysOf(value)
    .slice(0, most)
    .map((key) => [key, (value as Record<string, unknown>)[key]]);

function bySpelling(keys: readonly string[]): Map<string, string[]> {
  const spellings = new Map<string, string[]>();
  for (const key of keys) {
    const name = key.toLowerCase();
    if (!spellings.get(name)?.push(key)) spellings.set(name, [key]);
  }
  return spellings;
}

/** Includes every key that is `name` in lower case. Of a wide object, it includes no other. */
export function keysThatMaySpell(value: object, name: string): readonly string[] {
  const keys = keysOf(value);
  if (keys.length <= WIDE) return keys;
  return (listed.get(value)!.spellings ??= bySpelling(keys)).get(name) ?? [];
}
