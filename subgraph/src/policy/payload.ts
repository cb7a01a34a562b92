import { jsonFlaw } from './json-flaws.ts';

export const MAX_PAYLOAD_BYTES = 8 * 1024 * 1024;

/** Says where a value could not be stored and delivered intact, if anywhere. */
export function jsonProblem(value: unknown, name: string): string | null {
  const flaw = jsonFlaw(value, name);
  if (flaw) return flaw;
  const bytes = Buffer.byteLength(JSON.stringify(value) ?? '');
  return bytes > MAX_PAYLOAD_BYTES ? `${name} is ${bytes} bytes, past the limit of 8 MiB.` : null;
}

/** Whether any key or string in a JSON value passes the test. */
export function someText(value: unknown, test: (text: string) => boolean): boolean {
  if (typeof value === 'string') return test(value);
  if (typeof value !== 'object' || value === null) return false;
  if (Array.isArray(value)) return value.some((item) => someText(item, test));
  return Object.entries(value).some(([key, child]) => test(key) || someText(child, test));
}
