import { ownCopy } from '../policy/own-copy.ts';
import { badInput } from './errors.ts';

const MAX_NAME = 200;
const UUID = /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i;

/** Handrail's own ids are uuids. PostgreSQL would answer a lookup by any other text with an error. */
export const isUuid = (id: string): boolean => UUID.test(id);

/** A name or a host's id, without its outer spaces. */
export function readName(text: string, field: string, max = MAX_NAME): string {
  const name = text.trim();
  if (name === '') throw badInput(`${field} cannot be empty.`);
  if (name.length > max) throw badInput(`${field} is longer than the limit of ${max} characters.`);
  if (name.includes('\0') || !name.isWellFormed()) {
    throw badInput(`${field} holds U+0000 or a lone surrogate, which cannot be stored.`);
  }
  return ownCopy(name);
}

export const readOptionalName = (
  text: string | null | undefined,
  field: string,
  max?: number,
): string | null => (text === null || text === undefined ? null : readName(text, field, max));

export function readList<T>(items: readonly T[], field: string, max: number): readonly T[] {
  if (items.length > max) throw badInput(`${field} has more than the limit of ${max} entries.`);
  return items;
}

export function readInteger(value: number, field: string, min = 0, max = 2 ** 31 - 1): number {
  if (Number.isInteger(value) && value >= min && value <= max) return value;
  throw badInput(`${field} must be a whole number from ${min} to ${max}.`);
}

/** Cuts text that Handrail wrote or relays to a length, and makes it fit a text column. */
export function storableText(text: string, max: number): string {
  const cut = text.length > max ? `${text.slice(0, max - 1)}…` : text;
  return cut.replaceAll('\0', '\uFFFD').toWellFormed();
}
