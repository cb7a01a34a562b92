import { orDigits, takesDigits } from './check/digits.ts';
import type { Schema } from './check/keywords.ts';
import { isNode, type Node } from './check/nodes.ts';
import { mapChildren } from './check/serialise.ts';
import type { RestTool } from './check/tool.ts';
import { BadCall } from './request.ts';

const widened = (schema: Schema): Schema => orDigits(mapChildren(schema, widened));

/** What calls are checked against: the tool's schema, in which every large integer may also be digits. */
export function acceptedSchema({ inputSchema }: RestTool): Schema {
  const root = structuredClone(inputSchema) as Schema;
  const shapes = Object.entries((root.$defs ?? {}) as Record<string, Schema>);
  return { ...widened(root), $defs: Object.fromEntries(shapes.map(([name, it]) => [name, widened(it)])) };
}

/** One value, as the schema is to check it and as the service is to get it. Left out of either, it is undefined. */
type Read = [checked: unknown, sent: unknown];

/** The validator applies no bound to a string. */
function isInBounds(value: bigint, schema: Schema): boolean {
  const bound = (keyword: string, none: number) => Number(schema[keyword] ?? none);
  return (
    value >= bound('minimum', -Infinity) &&
    value > bound('exclusiveMinimum', -Infinity) &&
    value <= bound('maximum', Infinity) &&
    value < bound('exclusiveMaximum', Infinity)
  );
}

function readString(text: string, forms: Schema[], at: string[]): Read {
  const isText = forms.some(
    (form) => !takesDigits(form) && [form.type ?? 'string'].flat().includes('string'),
  );
  const integers = forms.filter((form) => takesDigits(form) && new RegExp(form.pattern as string).test(text));
  if (isText || integers.length === 0) return [text, text];
  if (Number.isSafeInteger(Number(text))) return [Number(text), Number(text)];
  if (integers.some((form) => isInBounds(BigInt(text), form))) return [text, BigInt(text)];
  throw new BadCall(`${at.join('.')} is outside the range that the service takes.`);
}

/**
 * Copies a call's arguments without prototypes, so that a property named `constructor` is there only if it was sent.
 * Digits become integers, and null leaves out an optional parameter.
 */
export function readArguments({ binding, withheld }: RestTool, root: Schema, payload: unknown) {
  const bodyNames = binding.body ? (binding.body.fields ?? ['body']) : [];
  const isMergePatch = binding.body?.mediaType.endsWith('merge-patch+json');

  function formsOf(schemas: unknown[]): Schema[] {
    const found = new Set(schemas.filter(isNode) as Schema[]);
    for (const { $ref, anyOf = [] } of found) {
      if (typeof $ref === 'string') found.add((root.$defs as Record<string, Schema>)[$ref.split('/')[2]!]!);
      for (const branch of anyOf) found.add(branch);
    }
    return [...found].filter(({ $ref, anyOf }) => !$ref && !anyOf);
  }

  function readNull(holders: Schema[], schemas: unknown[], at: string[]): Read {
    const name = at.at(-1)!;
    const isOptional =
      holders.some(
        ({ properties = {}, additionalProperties }) =>
          Object.hasOwn(properties, name) || additionalProperties,
      ) && !holders.some(({ required }) => required?.includes(name));
    if (!isOptional) return [null, null];
    if (!bodyNames.includes(at[0]!)) return at.length === 1 ? [undefined, undefined] : [null, null];
    if (at.length === 1 && !binding.body!.fields) return [undefined, undefined];
    // In a merge patch, null removes a field of any type. An object could take with it what agents may not touch.
    const removes = isMergePatch && !formsOf(schemas).some(({ properties }) => properties);
    return [removes ? undefined : null, null];
  }

  function read(value: unknown, schemas: unknown[], at: string[]): Read {
    if (typeof value !== 'string' && (typeof value !== 'object' || value === null)) return [value, value];
    const forms = formsOf(schemas);
    if (typeof value === 'string') return readString(value, forms, at);
    if (Array.isArray(value)) {
      const items = forms.map((form) => form.items);
      const list = value.map((item, index) => read(item, items, [...at, `${index}`]));
      return [list.map(([checked]) => checked), list.map(([, sent]) => sent)];
    }
    const copies: [Node, Node] = [Object.create(null), Object.create(null)];
    for (const [key, child] of Object.entries(value)) {
      const place = [...at, key];
      if (withheld.includes(key.toLowerCase()))
        throw new BadCall(`${place.join('.')} is a secret or is for people only. Leave it out.`);
      const children = forms.map(({ properties = {}, additionalProperties }) =>
        Object.hasOwn(properties, key) ? properties[key] : additionalProperties,
      );
      const [checked, sent] =
        child === null ? readNull(forms, children, place) : read(child, children, place);
      if (checked !== undefined) copies[0][key] = checked;
      if (sent !== undefined) copies[1][key] = sent;
    }
    return copies;
  }

  const [checked, sent] = read(payload, [root], []);
  return { checked, sent: sent as Node };
}
