import { is64Bit, orDigits } from './digits.ts';
import type { Schema } from './keywords.ts';

// Each level of a schema is two levels of JSON, and a definition's depth is limited.
const MAX_INLINE_DEPTH = 12;

export function mapChildren(schema: Schema, change: (child: Schema) => Schema): Schema {
  const { properties, additionalProperties: extras, items, anyOf } = schema;
  const changed = Object.entries(properties ?? {}).map(([name, child]) => [name, change(child)] as const);
  return {
    ...schema,
    ...(properties && { properties: Object.fromEntries(changed) }),
    ...(typeof extras === 'object' && { additionalProperties: change(extras) }),
    ...(items && { items: change(items) }),
    ...(anyOf && { anyOf: anyOf.map(change) }),
  };
}

/** A tree that JSON can hold: what loops or is used twice is written once, under `$defs`. */
export function serialise(root: Schema): Schema {
  const uses = new Map<Schema, number>([[root, 1]]);
  for (const schema of uses.keys()) {
    mapChildren(schema, (child) => {
      uses.set(child, (uses.get(child) ?? 0) + 1);
      return child;
    });
  }
  const names = new Map<Schema, string>();
  function write(schema: Schema, depth: number): Schema {
    return mapChildren(schema, (child) => {
      const isLarge = child.properties ?? child.items ?? child.anyOf ?? (child.enum?.length ?? 0) > 20;
      if (!isLarge || (uses.get(child) === 1 && depth < MAX_INLINE_DEPTH))
        return write(is64Bit(child) ? orDigits(child) : child, depth + 1);
      if (!names.has(child)) names.set(child, `shape${names.size + 1}`);
      return { $ref: `#/$defs/${names.get(child)}` };
    });
  }
  const tree = write(root, 0);
  const $defs: Record<string, Schema> = {};
  for (const [schema, name] of names) $defs[name] = write(schema, 0);
  return names.size > 0 ? { ...tree, $defs } : tree;
}
