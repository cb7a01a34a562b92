import { isRead, type Category } from '../../../../policy/categories.ts';
import { argumentsOf, type Arguments, type OptIns } from './arguments.ts';
import type { Operation } from './document.ts';
import { descriptionOf } from './keywords.ts';
import { secretInResponses } from './marks.ts';
import { narrow } from './narrow.ts';
import { isHidden, isHumanOnly, isSecret, Obstacle, textOf, unsupported } from './nodes.ts';
import { isPlainPath } from './paths.ts';
import { serialise } from './serialise.ts';
import type { RestTool } from './tool.ts';
import type { Entry } from './whitelist.ts';

function examine(operation: Operation, optIns?: OptIns): Arguments {
  const { method, path, holders, fields } = operation;
  if (holders.some(isHumanOnly)) throw new Obstacle('HUMAN_ONLY', 'It is marked x-human-only.');
  if (holders.some(isHidden)) throw new Obstacle('NOT_EXPOSED', 'It is marked x-mcp: not-exposed.');
  if (holders.some(isSecret)) throw new Obstacle('SECRET', 'It is marked x-secret.');
  if (method === 'TRACE') throw new Obstacle('SECRET', 'TRACE sends the credentials back.');
  const secret = secretInResponses(fields);
  if (secret) throw new Obstacle('SECRET', `Its response holds ${secret}.`);
  if (!isPlainPath(path)) throw unsupported('Its path must start with /, and hold no query or dot segment.');
  return argumentsOf(operation, optIns);
}

/** What a route would take as a tool, or why it may not be one. */
export function argumentsOrObstacle(operation: Operation, optIns?: OptIns): Arguments | Obstacle {
  try {
    return examine(operation, optIns);
  } catch (error) {
    if (error instanceof Obstacle) return error;
    throw error;
  }
}

export function suggestedName({ method, path, fields }: Operation): string {
  const words = (text: string) =>
    text
      .replace(/([a-z\d])([A-Z])/g, '$1_$2')
      .toLowerCase()
      .match(/[a-z\d]+/g);
  return (words(textOf(fields.operationId)) ?? words(`${method} ${path}`)!).join('_').slice(0, 60);
}

const hintsFor = (category: Category) => ({
  readOnlyHint: isRead(category),
  ...(category === 'write.destructive' && { destructiveHint: true }),
});

export function buildTool({ fields }: Operation, args: Arguments, entry: Entry, rivals: string[]) {
  const { binding, converter } = args;
  const { schema, faults, notInBody } = narrow(args.schema, entry, converter.cut);
  if (entry.annotations?.readOnlyHint && !isRead(entry.category))
    faults.push(`readOnlyHint is true, but ${entry.category} is not a read.`);
  const route = `${binding.method} ${binding.path}`;
  const written = [...new Set([fields.summary, fields.description].map(descriptionOf))].filter(Boolean);
  const kept = new Set([...converter.kept].map((name) => name.toLowerCase()));
  const tool: RestTool = {
    name: entry.toolName,
    title: route,
    description: entry.description || written.join('\n\n') || route,
    inputSchema: serialise(schema) as RestTool['inputSchema'],
    annotations: { ...hintsFor(entry.category), ...entry.annotations },
    binding,
    withheld: [...converter.cut].map((name) => name.toLowerCase()).filter((name) => !kept.has(name)),
    ...(binding.body?.fields === null && { notInBody }),
    rivals,
  };
  return { tool, faults };
}
