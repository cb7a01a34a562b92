import type { Schema } from './keywords.ts';

const DIGITS = '^(0|-?[1-9][0-9]{0,19})$';
const MANY_DIGITS = '^-?[1-9][0-9]{15,19}$';

/**
 * A JSON number cannot carry 64 bits through JavaScript, so such an integer is also taken as a string of digits. One of
 * no stated size is, once it is too long for a number.
 */
export function orDigits(schema: Schema): Schema {
  const types = [schema.type ?? []].flat();
  if (!types.includes('integer') || types.includes('string') || schema.enum) return schema;
  if (/int(?:8|16|32)$/.test(String(schema.format))) return schema;
  return { ...schema, type: [...types, 'string'], pattern: is64Bit(schema) ? DIGITS : MANY_DIGITS };
}

export const is64Bit = ({ format }: Schema): boolean => format === 'int64' || format === 'uint64';

/** Whether `orDigits` made this schema. */
export const takesDigits = ({ type, pattern }: Schema): boolean =>
  Array.isArray(type) && type.includes('integer') && (pattern === DIGITS || pattern === MANY_DIGITS);
