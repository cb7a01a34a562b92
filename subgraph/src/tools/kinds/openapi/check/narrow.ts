import type { Schema } from './keywords.ts';
import type { Entry } from './whitelist.ts';

type Value = string | number | boolean;

/** Gives an object's schema with one property changed, or null if no such object may be sent. */
type Edit = (holder: Schema, name: string, below: string | null) => Schema | null;

const MAX_STEPS = 20_000;

/** `options.purge` is a property of that name, or else `purge` inside `options`. */
function split({ properties = {} }: Schema, path: string): [name: string, below: string | null] {
  const dot = path.indexOf('.');
  return dot < 0 || Object.hasOwn(properties, path)
    ? [path, null]
    : [path.slice(0, dot), path.slice(dot + 1)];
}

const childOf = ({ properties = {} }: Schema, name: string) =>
  Object.hasOwn(properties, name) ? properties[name] : undefined;

const withChild = (holder: Schema, name: string, child: Schema): Schema => ({
  ...holder,
  properties: { ...holder.properties, [name]: child },
});

/** Changes copies only, since the same schema may be used elsewhere. */
class Narrowing {
  /** Whether the argument exists, and which of the listed values it can take. */
  found = false;
  readonly possible = new Set<Value>();
  #steps = 0;

  omit(schema: Schema, path: string): Schema {
    const edit: Edit = (holder, name, below) => {
      const child = childOf(holder, name);
      const closed = { ...holder, additionalProperties: false };
      if (!child) return closed;
      if (below !== null) return withChild(closed, name, this.omit(child, below));
      this.found = true;
      const properties = Object.fromEntries(
        Object.entries(holder.properties!).filter(([key]) => key !== name),
      );
      return { ...closed, properties, required: holder.required?.filter((key) => key !== name) ?? [] };
    };
    return this.#each(schema, (form) => edit(form, ...split(form, path))) ?? { not: {} };
  }

  only(schema: Schema, path: string, values: Value[]): Schema | null {
    const edit: Edit = (holder, name, below) => {
      const child = childOf(holder, name);
      if (!child) return null;
      this.found ||= below === null;
      const narrowed = below === null ? this.#limit(child, values) : this.only(child, below, values);
      if (!narrowed) return null;
      // An argument that is left out takes the service's default, which may be the very value that is kept from agents.
      const mayBeLeftOut = below === null && values.includes(child.default as Value);
      const required = [...new Set([...(holder.required ?? []), ...(mayBeLeftOut ? [] : [name])])];
      return { ...withChild(holder, name, narrowed), type: 'object', required, additionalProperties: false };
    };
    return this.#each(schema, (form) => edit(form, ...split(form, path)));
  }

  #limit(schema: Schema, values: Value[]): Schema | null {
    const limited = this.#each(schema, ({ default: usual, ...form }) => {
      const types = [form.type ?? []].flat().map((type) => (type === 'integer' ? 'number' : type));
      const fitting = values.filter(
        (value) =>
          (form.enum?.includes(value) ?? true) && (types.length === 0 || types.includes(typeof value)),
      );
      for (const value of fitting) this.possible.add(value);
      const keptDefault = fitting.includes(usual as Value) && { default: usual };
      return fitting.length > 0 ? { ...form, ...keptDefault, enum: fitting } : null;
    });
    // An empty list, or null, is sent as nothing at all.
    const filled = (form: Schema): Schema =>
      form.items ? { ...form, type: 'array', minItems: Math.max(1, Number(form.minItems ?? 0)) } : form;
    return limited?.anyOf ? { ...limited, anyOf: limited.anyOf.map(filled) } : limited && filled(limited);
  }

  /** Applies a change to every branch of a union, and to the items of a list. */
  #each(schema: Schema, change: (form: Schema) => Schema | null, above: Schema[] = []): Schema | null {
    if (above.includes(schema) || ++this.#steps > MAX_STEPS) return null;
    const inner = (child: Schema) => this.#each(child, change, [...above, schema]);
    if (schema.anyOf) {
      const anyOf = schema.anyOf.map(inner).filter((branch) => branch !== null);
      return anyOf.length > 0 ? { ...schema, anyOf } : null;
    }
    if (!schema.items) return change(schema);
    const items = inner(schema.items);
    return items && { ...schema, items };
  }
}

/** Applies `omitArgs` and `onlyArgs`. A name that matches nothing is a fault: it may be a misspelling. */
export function narrow(start: Schema, { omitArgs, onlyArgs }: Entry, alreadyCut: Set<string>) {
  const faults: string[] = [];
  const notInBody: string[] = [];
  let schema = start;
  /** A name means both the parameter and the body's field, where the two share it. */
  function apply(name: string, change: (narrowing: Narrowing, path: string) => Schema | null) {
    return [name, `body.${name}`].flatMap((path) => {
      const narrowing = new Narrowing();
      const changed = change(narrowing, path);
      if (narrowing.found) schema = changed ?? schema;
      // Many services read a parameter from the body too, and an open body would take it as an extra.
      else if (path !== name) notInBody.push(name.toLowerCase());
      return narrowing.found ? [narrowing.possible] : [];
    });
  }
  for (const name of omitArgs ?? []) {
    if (start.required?.includes(name)) faults.push(`omitArgs names "${name}", which the route requires.`);
    const hits = apply(name, (narrowing, path) => narrowing.omit(schema, path));
    if (hits.length === 0 && !alreadyCut.has(name.split('.').at(-1)!))
      faults.push(`omitArgs names "${name}", which is not one of its arguments.`);
  }
  for (const [name, values] of Object.entries(onlyArgs ?? {})) {
    const hits = apply(name, (narrowing, path) => narrowing.only(schema, path, values));
    const impossible = values.find((value) => hits.some((possible) => !possible.has(value)));
    if (hits.length === 0) faults.push(`onlyArgs names "${name}", which is not one of its arguments.`);
    if (impossible !== undefined)
      faults.push(`onlyArgs gives "${name}" the value ${JSON.stringify(impossible)}, which it cannot take.`);
  }
  return { schema, faults, notInBody };
}
