import { z } from 'zod';
import { categoryField, costField, only } from '../../../manifests/fields.ts';
import { METHODS } from './document.ts';
import { UnreadableError } from './nodes.ts';
import { readText } from './read-text.ts';

const text = z.string('must be text').trim();
const hint = z.boolean('must be true or false').optional();
const oneOrMore = <Item extends z.ZodType>(item: Item) =>
  z.preprocess((value) => [value ?? []].flat(), z.array(item));
const scalar = z.union([z.string(), z.number(), z.boolean()], 'must be text, a number, true or false');

const entry = z.strictObject(
  {
    method: text.toUpperCase().pipe(z.enum(METHODS, `must be one of ${METHODS.join(', ')}`)),
    path: text.startsWith('/', 'must start with /'),
    toolName: text.regex(/^[\w-]{1,64}$/, 'must be 1 to 64 letters, digits, _ or -'),
    category: categoryField,
    cost: costField,
    description: text.nullish(),
    annotations: z
      .strictObject(
        {
          title: text.optional(),
          readOnlyHint: hint,
          destructiveHint: hint,
          idempotentHint: hint,
          openWorldHint: hint,
        },
        only('title, readOnlyHint, destructiveHint, idempotentHint and openWorldHint'),
      )
      .nullish(),
    omitArgs: oneOrMore(text).optional(),
    headerArgs: oneOrMore(text).optional(),
    slashArgs: z
      .record(
        text,
        text
          .toLowerCase()
          .pipe(z.enum(['segments', 'encoded', 'refused'], 'must be segments, encoded or refused')),
        'must say how each path parameter sends a slash, as in "path: segments" or "id: encoded"',
      )
      .nullish(),
    bodyType: text.nullish(),
    onlyArgs: z
      .record(
        text,
        oneOrMore(scalar).refine(({ length }) => length > 0, 'needs at least one value'),
        'must give each argument its values, as in "mode: [soft]"',
      )
      .nullish(),
  },
  only(
    'method, path, toolName and category, and may have cost, description, annotations, omitArgs, onlyArgs, headerArgs, slashArgs and bodyType',
  ),
);

const whitelist = z
  .array(entry, 'must be a list of entries, each with method, path, toolName and category')
  .max(1000, 'has more than the limit of 1,000 entries');

export type Entry = z.output<typeof entry>;

/** An unknown field is an error, since a misspelt `omitArgs` would omit nothing. */
export function readWhitelist(typed: string): Entry[] {
  const parsed = whitelist.safeParse(readText(typed, 'The whitelist') ?? []);
  if (parsed.success) return parsed.data;
  const { issues } = parsed.error;
  const { path, message } = issues.find(({ code }) => code === 'unrecognized_keys') ?? issues[0]!;
  const [index, ...field] = path;
  const place = index === undefined ? 'The whitelist' : `Entry ${Number(index) + 1} of the whitelist`;
  throw new UnreadableError(`${place}${field.length > 0 ? `: ${field.join('.')}` : ''} ${message}.`);
}
