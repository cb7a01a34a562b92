import { listOf, textOf, type Node } from './nodes.ts';

/** JSON Schema 2020-12. While it is being built, its parts may be shared and may loop. */
export interface Schema extends Node {
  type?: string | string[];
  enum?: unknown[];
  properties?: Record<string, Schema>;
  required?: string[];
  additionalProperties?: Schema | boolean;
  items?: Schema;
  anyOf?: Schema[];
}

const TYPES = ['object', 'array', 'string', 'integer', 'number', 'boolean', 'null'];
const LOWER = ['minimum', 'exclusiveMinimum', 'minLength', 'minItems', 'minProperties'];
const UPPER = ['maximum', 'exclusiveMaximum', 'maxLength', 'maxItems', 'maxProperties'];
const MAX_DESCRIPTION = 2000;

export const descriptionOf = (value: unknown): string =>
  textOf(value).slice(0, MAX_DESCRIPTION).toWellFormed();

const isScalar = (value: unknown) => value === null || typeof value !== 'object';

function isPattern(value: unknown): boolean {
  try {
    return typeof value === 'string' && Boolean(new RegExp(value, 'u'));
  } catch {
    // The pattern was written for another language's engine, so only the service checks it.
    return false;
  }
}

/** 3.0 makes a bound exclusive with a flag, and 3.1 with a keyword of its own. */
function boundOf(part: Node, keyword: string): number[] {
  const flagged = { exclusiveMinimum: part.minimum, exclusiveMaximum: part.maximum }[keyword];
  const value = part[keyword] === true ? flagged : part[keyword];
  return Number.isFinite(value) ? [value as number] : [];
}

function typeOf(parts: Node[]): Schema {
  const lists = parts.map(({ type }) => [type].flat().map((name) => (name === null ? 'null' : name)));
  const stated = lists.filter((list) => TYPES.some((type) => list.includes(type)));
  if (stated.length === 0) return {};
  const allows = (list: unknown[], type: string) =>
    list.includes(type) || (type === 'integer' && list.includes('number'));
  const isNullable = parts.some(({ nullable }) => nullable === true);
  const all = TYPES.filter(
    (type) => (type === 'null' && isNullable) || stated.every((list) => allows(list, type)),
  );
  const types = all.filter((type) => type !== 'integer' || !all.includes('number'));
  if (types.length === 0) return { not: {} };
  return { type: types.length === 1 ? types[0]! : types };
}

function enumOf(parts: Node[]): Schema {
  const [first, ...others] = parts
    .map((part) => ('const' in part ? [part.const] : listOf(part.enum)))
    .filter((values) => values.length > 0 && values.every(isScalar));
  if (!first) return {};
  const values = first.filter((value) => others.every((list) => list.includes(value)));
  if (parts.some(({ nullable }) => nullable === true)) values.push(null);
  return values.length > 0 ? { enum: [...new Set(values)] } : { not: {} };
}

/** The keywords that hold no schema, for a value that must fit all the parts. */
export function plainKeywords(parts: Node[]): Schema {
  const schema: Schema = { ...typeOf(parts), ...enumOf(parts) };
  const copyFirst = (keyword: string, fits: (value: unknown) => boolean) => {
    const part = parts.find((node) => node[keyword] !== undefined && fits(node[keyword]));
    if (part) schema[keyword] = part[keyword];
  };
  const description = parts.map((part) => descriptionOf(part.description)).find(Boolean);
  if (description) schema.description = description;
  copyFirst('default', isScalar);
  copyFirst('format', (value) => typeof value === 'string');
  copyFirst('pattern', isPattern);
  copyFirst('multipleOf', (value) => typeof value === 'number' && value > 0);
  copyFirst('uniqueItems', (value) => value === true);
  for (const keyword of [...LOWER, ...UPPER]) {
    const bounds = parts.flatMap((part) => boundOf(part, keyword));
    if (bounds.length > 0)
      schema[keyword] = LOWER.includes(keyword) ? Math.max(...bounds) : Math.min(...bounds);
  }
  return schema;
}
