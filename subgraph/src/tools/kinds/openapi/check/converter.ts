import { plainKeywords, type Schema } from './keywords.ts';
import { conditionalsOf, hasMarkBelow, markOn, partsOf } from './marks.ts';
import { isNode, isSecret, listOf, nodeOf, Obstacle, unsupported, type Node } from './nodes.ts';

const MAX_SCHEMAS = 1500;

/** Turns one operation's schemas into JSON Schema, with `allOf` merged and what is marked cut out. */
export class Converter {
  /** The names of the properties that were cut, at any depth. */
  readonly cut = new Set<string>();
  /** The names of the properties that were not cut. */
  readonly kept = new Set<string>();
  /** For an object that requires a property that was cut, why it can never be sent. */
  readonly obstacles = new Map<Schema, Obstacle>();
  readonly #ids = new Map<unknown, number>();
  readonly #done = new Map<string, Schema>();

  /** `chosen` holds the `oneOf` and `anyOf` lists from which the schemas already include a branch. */
  convert(schemas: unknown[], chosen: unknown[] = []): Schema {
    const parts = partsOf(schemas);
    const key = [...parts, ...chosen].map((part) => this.#idOf(part)).join();
    const known = this.#done.get(key);
    if (known) return known;
    if (this.#done.size >= MAX_SCHEMAS) throw unsupported('Its arguments have more than 1,500 schemas.');
    // Stored before it is filled, so that a recursive schema finds itself.
    const schema: Schema = {};
    this.#done.set(key, schema);

    const union = parts
      .flatMap(({ oneOf, anyOf }) => [listOf(oneOf), listOf(anyOf)])
      .find((branches) => branches.length > 0 && !chosen.includes(branches));
    // Always `anyOf`: branches that differed only in what was cut now overlap.
    if (union) schema.anyOf = union.map((branch) => this.convert([...parts, branch], [...chosen, union]));
    else Object.assign(schema, plainKeywords(parts), this.#items(parts), this.#properties(parts, schema));
    return schema;
  }

  /** Records a cut. It gives the obstacle for a route that cannot do without the value. */
  withhold(name: string, mark: Node): Obstacle {
    this.cut.add(name);
    return isSecret(mark)
      ? new Obstacle('SECRET', `It requires the secret "${name}".`)
      : new Obstacle('HUMAN_ONLY', `It requires "${name}", which only a person may send.`);
  }

  #idOf(part: unknown): number {
    if (!this.#ids.has(part)) this.#ids.set(part, this.#ids.size);
    return this.#ids.get(part)!;
  }

  #items(parts: Node[]): Schema {
    const items = parts.map((part) => part.items).filter(isNode);
    const tuple = parts.flatMap((part) => [...listOf(part.prefixItems), ...listOf(part.items)]);
    if (tuple.length > 0)
      return { items: { anyOf: [...tuple, ...items].map((item) => this.convert([item])) } };
    return items.length > 0 ? { items: this.convert(items) } : {};
  }

  #properties(parts: Node[], owner: Schema): Schema {
    const conditionals = parts.flatMap(conditionalsOf);
    if (hasMarkBelow(conditionals))
      throw unsupported(
        'It marks a value under a keyword such as "then" or "patternProperties", where it cannot be cut.',
      );
    const maps = parts.map((part) => nodeOf(part.properties));
    const names = new Set(maps.flatMap((map) => Object.keys(map)));
    const required = new Set(parts.flatMap((part) => listOf(part.required)));
    const properties = new Map<string, Schema>();
    for (const name of names) {
      const schemas = maps.filter((map) => Object.hasOwn(map, name)).map((map) => map[name]);
      if (schemas.includes(false) || partsOf(schemas).some(({ readOnly }) => readOnly === true)) continue;
      const mark = markOn(schemas);
      const obstacle = mark && this.withhold(name, mark);
      if (obstacle && required.has(name)) this.obstacles.set(owner, obstacle);
      if (obstacle) continue;
      this.kept.add(name);
      properties.set(name, this.convert(schemas));
    }

    const extras = parts.map((part) => part.additionalProperties).filter((extra) => extra !== undefined);
    if (names.size === 0 && extras.length === 0) return {};
    const isOpen = (extras.length > 0 || conditionals.length > 0) && !extras.includes(false);
    // An open object would take what was cut, or another spelling of it, as an extra.
    const staysOpen = isOpen && properties.size === names.size && !markOn(extras);
    const needed = [...properties.keys()].filter((name) => required.has(name));
    return {
      ...(!parts.some(({ type }) => type) && { type: 'object' }),
      properties: Object.fromEntries(properties),
      ...(needed.length > 0 && { required: needed }),
      additionalProperties: staysOpen && (extras.some(isNode) ? this.convert(extras) : true),
    };
  }
}
