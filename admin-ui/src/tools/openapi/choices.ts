import type { ActionCategory, OpenApiDecisionsFragment } from '../../generated/graphql.ts';

export type Review = OpenApiDecisionsFragment;
export type ApiRoute = Review['routes'][number];

/** An entry of the whitelist. What the form has no field for is kept as it came. */
export interface Entry {
  method: string;
  path: string;
  toolName: string;
  /** As files write it: `write.internal`. */
  category: string | null;
  omitArgs?: string[];
  onlyArgs?: Record<string, unknown[]> | null;
}

/** The entries of each route. One with none is not ticked. */
export type Choices = Readonly<Partial<Record<string, Entry[]>>>;

export const nameOf = ({ method, path }: ApiRoute) => `${method} ${path}`;

export const choicesOf = ({ routes }: Review): Choices =>
  Object.fromEntries(routes.map((route) => [nameOf(route), route.reason ? [] : (route.entries as Entry[])]));

export const entriesOf = (choices: Choices): Entry[] =>
  Object.values(choices).flatMap((entries) => entries ?? []);

/** JSON with one entry a line. */
export const whitelistOf = (entries: Entry[]): string =>
  `[\n${entries.map((entry) => `  ${JSON.stringify(entry)}`).join(',\n')}\n]`;

export const categoryOf = ({ category }: Entry) =>
  (category?.toUpperCase().replace('.', '_') ?? null) as ActionCategory | null;

export const categoryId = (category: ActionCategory | null) =>
  category?.toLowerCase().replace('_', '.') ?? null;
