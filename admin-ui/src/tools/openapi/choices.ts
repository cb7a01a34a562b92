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
  headerArgs?: string[];
  slashArgs?: Record<string, string> | null;
  onlyArgs?: Record<string, unknown[]> | null;
}

/** The entries of each route. One with none is not ticked. */
export type Choices = Readonly<Partial<Record<string, Entry[]>>>;

export const nameOf = ({ method, path }: ApiRoute) => `${method} ${path}`;

export const choicesOf = ({ routes }: Review): Choices =>
  Object.fromEntries(routes.map((route) => [nameOf(route), route.reason ? [] : (route.entries as Entry[])]));

/** The server ignores the names of a path's parameters, so a renamed one is still the same route. */
const shapeOf = (name: string) => name.replace(/\{[^{}/]+\}|(?<=\/):\w+(?=\/|$)/g, '{}');

/** The same ticks on a new reading, with those that are not filled in yet. A route that is now barred loses its tick. */
export function carriedOver(choices: Choices, { routes }: Review): Choices {
  const before = new Map(
    Object.entries(choices).flatMap(([name, entries]) =>
      entries?.length ? [[shapeOf(name), entries] as const] : [],
    ),
  );
  const kept = (route: ApiRoute) => (route.reason ? [] : (before.get(shapeOf(nameOf(route))) ?? []));
  return Object.fromEntries(
    routes.map((route) => [nameOf(route), kept(route).map((entry) => ({ ...entry, path: route.path }))]),
  );
}

/** The ticks that a new reading has no place for, since their routes are gone or barred. */
export function leftBehind(choices: Choices, { routes }: Review): Choices {
  const open = new Set(routes.flatMap((route) => (route.reason ? [] : [shapeOf(nameOf(route))])));
  return Object.fromEntries(
    Object.entries(choices).filter(([name, entries]) => entries?.length && !open.has(shapeOf(name))),
  );
}

/** What the server has against each route, by the route's name. */
export type Faults = Readonly<Partial<Record<string, string[]>>>;

export const faultsOf = ({ routes }: Review): Faults =>
  Object.fromEntries(routes.map((route) => [nameOf(route), route.violations]));

export const hasValidName = ({ toolName }: Entry) => /^[\w-]{1,64}$/.test(toolName.trim());

/** Says what is wrong with the name of one of these entries, if anything is. */
export function nameChecker(entries: Entry[]) {
  const keyOf = ({ toolName }: Entry) => toolName.trim().toLowerCase();
  const uses = new Map<string, number>();
  for (const entry of entries) uses.set(keyOf(entry), (uses.get(keyOf(entry)) ?? 0) + 1);
  return (entry: Entry) => {
    if (!hasValidName(entry)) return 'badName';
    return uses.get(keyOf(entry))! > 1 ? 'nameTaken' : null;
  };
}

export type NameChecker = ReturnType<typeof nameChecker>;

export const entriesOf = (choices: Choices): Entry[] =>
  Object.values(choices).flatMap((entries) => entries ?? []);

/** JSON with one entry a line. */
export const whitelistOf = (entries: Entry[]): string =>
  `[\n${entries.map((entry) => `  ${JSON.stringify(entry)}`).join(',\n')}\n]`;

export const categoryOf = ({ category }: Entry) =>
  (category?.toUpperCase().replace('.', '_') ?? null) as ActionCategory | null;

export const categoryId = (category: ActionCategory | null) =>
  category?.toLowerCase().replace('_', '.') ?? null;
