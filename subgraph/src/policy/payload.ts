import { jsonFlaw } from './json-flaws.ts';
import { keysOf } from './object-keys.ts';

export const MAX_PAYLOAD_BYTES = 8 * 1024 * 1024;

/** A value's JSON, or else where it could not be stored and delivered intact. */
export function checkedJson(
  value: unknown,
  name: string,
): { json: string; bytes: number } | { problem: string } {
  const flaw = jsonFlaw(value, name);
  if (flaw) return { problem: flaw };
  const json = JSON.stringify(value) ?? 'null';
  const bytes = Buffer.byteLength(json);
  return bytes > MAX_PAYLOAD_BYTES
    ? { problem: `${name} is ${bytes} bytes, past the limit of 8 MiB.` }
    : { json, bytes };
}

export function jsonProblem(value: unknown, name: string): string | null {
  const checked = checkedJson(value, name);
  return 'problem' in checked ? checked.problem : null;
}

/** Puts null wherever the first few levels of `holder` refer to the value, so that its memory can be freed. */
export function forgetValue(holder: unknown, value: unknown, levels = 3): void {
  if (typeof holder !== 'object' || holder === null || levels === 0) return;
  const fields = holder as Record<string, unknown>;
  for (const key of Object.keys(fields)) {
    if (fields[key] === value) fields[key] = null;
    else forgetValue(fields[key], value, levels - 1);
  }
}

/** Whether any key or string in a JSON value passes the test. */
export function someText(value: unknown, test: (text: string) => boolean): boolean {
  if (typeof value === 'string') return test(value);
  if (typeof value !== 'object' || value === null) return false;
  if (Array.isArray(value)) return value.some((item) => someText(item, test));
  return keysOf(value).some((key) => test(key) || someText((value as Record<string, unknown>)[key], test));
}
