import { isRead } from '../../../../policy/categories.ts';
import type { Arguments } from './arguments.ts';
import type { DECISIONS } from './decisions.ts';
import { readDocument, type Operation } from './document.ts';
import { descriptionOf } from './keywords.ts';
import { Obstacle, unsupported } from './nodes.ts';
import { firstSpanOf, placeholdersOf, rivalsAmong, routeKey } from './paths.ts';
import { argumentsOrObstacle, buildTool, suggestedName } from './route.ts';
import type { RestTool, Slashes } from './tool.ts';
import { readWhitelist, type Entry } from './whitelist.ts';

export { UnreadableError } from './nodes.ts';
export { DECISIONS } from './decisions.ts';

const MAX_TOOLS_CHARACTERS = 4 * 1024 * 1024;

export interface RouteDecision {
  method: string;
  path: string;
  summary: string;
  decision: (typeof DECISIONS)[number];
  reason: string | null;
  suggestedName: string;
  /** The arguments that `omitArgs` could name without breaking the route. */
  optionalArguments: string[];
  /** What the document's marks cut, at any depth. */
  withheldArguments: string[];
  /** The declared headers that `headerArgs` could name. */
  optionalHeaders: string[];
  /** Each with what the document says of a slash in it. */
  pathParameters: { name: string; slashes: Slashes | null }[];
  entries: Entry[];
  /** The review's violations and warnings that are about this route. */
  violations: string[];
  warnings: string[];
}

export interface Review {
  title: string;
  serverUrl: string | null;
  tokenUrl: string | null;
  routes: RouteDecision[];
  /** A single violation rejects the whole whitelist. */
  violations: string[];
  warnings: string[];
  tools: RestTool[];
}

function grouped<Item>(items: Item[], keyOf: (item: Item) => string): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) groups.set(keyOf(item), [...(groups.get(keyOf(item)) ?? []), item]);
  return groups;
}

function decide(operation: Operation, args: Arguments | Obstacle, entries: Entry[]): RouteDecision {
  const { method, path, fields } = operation;
  const route = {
    method,
    path,
    summary: descriptionOf(fields.summary),
    suggestedName: suggestedName(operation),
    entries,
    violations: [],
    warnings: [],
  };
  if (args instanceof Obstacle)
    return {
      ...route,
      decision: args.decision,
      reason: args.message,
      optionalArguments: [],
      withheldArguments: [],
      optionalHeaders: [],
      pathParameters: [],
    };
  const slashes = new Map(Object.entries(args.binding.slashes ?? {}));
  const { properties = {}, required = [] } = args.schema;
  return {
    ...route,
    decision: entries.length > 0 ? 'EXPOSED' : 'UNDECIDED',
    reason: null,
    optionalArguments: Object.keys(properties).filter((name) => !required.includes(name)),
    withheldArguments: [...args.converter.cut],
    optionalHeaders: args.optionalHeaders,
    pathParameters: placeholdersOf(path).map((name) => ({ name, slashes: slashes.get(name) ?? null })),
  };
}

function* cautions({ headers }: Arguments, { method, category }: Entry): Generator<string> {
  if (headers.length > 0)
    yield `It needs ${headers.join(', ')}, which agents are not given. Save it as a credential, or name it in headerArgs.`;
  if (isRead(category) && ['PUT', 'PATCH', 'DELETE'].includes(method))
    yield `It is classed as ${category}, but ${method} usually writes.`;
}

/** The one check of a document and a whitelist, for the server and the command line alike. */
export async function reviewSurface(documentText: string, whitelistText: string): Promise<Review> {
  const whitelist = readWhitelist(whitelistText);
  const { operations, ...document } = await readDocument(documentText);
  const review: Review = { ...document, routes: [], violations: [], tools: [] };
  const [listed, described] = [grouped(whitelist, routeKey), grouped(operations, routeKey)];
  const rivalsOf = rivalsAmong(operations.map(({ path }) => path));
  const named = grouped(whitelist, ({ toolName }) => toolName.toLowerCase());
  let size = 0;

  for (const operation of operations) {
    const about = (text: string) => `${operation.method} ${operation.path}: ${text}`;
    const entries = listed.get(routeKey(operation)) ?? [];
    const isTwice = described.get(routeKey(operation))!.length > 1;
    const args = isTwice ? unsupported('The document describes it twice.') : argumentsOrObstacle(operation);
    const route = decide(operation, args, entries);
    for (const entry of entries) {
      const { length: namesakes } = named.get(entry.toolName.toLowerCase())!;
      if (namesakes > 1) route.violations.push(`${namesakes} entries have the toolName ${entry.toolName}.`);
      if (args instanceof Obstacle) route.violations.push(`${args.message} Take it off the whitelist.`);
      if (args instanceof Obstacle || size > MAX_TOOLS_CHARACTERS) continue;
      const hasOptIns = entry.headerArgs ?? entry.slashArgs ?? entry.bodyType;
      const own = hasOptIns ? argumentsOrObstacle(operation, entry) : args;
      if (own instanceof Obstacle) {
        route.violations.push(own.message);
        continue;
      }
      const spansFrom = firstSpanOf(operation.path, Object.keys(own.binding.slashes ?? {}));
      const { tool, faults } = buildTool(operation, own, entry, rivalsOf(operation.path, spansFrom));
      size += JSON.stringify(tool).length;
      review.tools.push(tool);
      route.violations.push(...faults);
      route.warnings.push(...cautions(own, entry));
    }
    review.routes.push(route);
    review.violations.push(...route.violations.map(about));
    review.warnings.push(...route.warnings.map(about));
  }

  if (size > MAX_TOOLS_CHARACTERS)
    review.violations.push('The tools are past the limit of 4 MiB. Expose fewer.');
  for (const { method, path, toolName } of whitelist.filter((entry) => !described.has(routeKey(entry))))
    review.warnings.push(`${method} ${path}: It is not in the document, so ${toolName} is skipped.`);
  return review;
}
