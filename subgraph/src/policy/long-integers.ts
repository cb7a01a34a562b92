import { randomUUID } from 'node:crypto';
import { isPastSafeIntegers, replaceNumbers } from './exact-numbers.ts';

// JavaScript rounds an integer past 2^53. While one passes through code that parses JSON, it is a string with this tag.
// The tag differs in each process and is never sent, so no text can pass for a number.
const TAG = `integer-${randomUUID()}:`;
const TAGGED = new RegExp(`"${TAG}(-?\\d+)"`, 'g');

export const isLongInteger = (literal: string): boolean =>
  /^-?[1-9]\d{15,}$/.test(literal) && isPastSafeIntegers(literal);

export const tagged = (digits: string): string => TAG + digits;

/** The digits of a tagged integer, or null for any other text. */
export const digitsOf = (text: string): string | null =>
  text.startsWith(TAG) ? text.slice(TAG.length) : null;

export const tagLongIntegers = (json: string): string =>
  replaceNumbers(json, (literal) => (isLongInteger(literal) ? `"${tagged(literal)}"` : literal));

/** Writes each tagged integer of a JSON text as a number again. */
export const untagLongIntegers = (json: string): string => json.replace(TAGGED, '$1');
