/** Any object in a document. Nothing about its shape is taken on trust. */
export type Node = Record<string, unknown>;

/** Where a `$ref` keeps its target, so that the keywords beside it add to the target and replace nothing. */
export const TARGET = 'x-handrail-target';

/** The document or the whitelist cannot be read at all. */
export class UnreadableError extends Error {}

/** Why one route cannot be a tool. */
export class Obstacle extends Error {
  constructor(
    readonly decision: 'HUMAN_ONLY' | 'NOT_EXPOSED' | 'SECRET' | 'UNSUPPORTED',
    reason: string,
  ) {
    super(reason);
  }
}

export const unsupported = (reason: string) => new Obstacle('UNSUPPORTED', reason);

export const isNode = (value: unknown): value is Node =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const nodeOf = (value: unknown): Node => (isNode(value) ? value : {});
export const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
export const textOf = (value: unknown): string => (typeof value === 'string' ? value.trim() : '');

/** Everything reachable from the start, once each, however the references loop. */
export function reachable(start: unknown[], next: (node: Node) => unknown[]): Node[] {
  const found = new Set(start.filter(isNode));
  for (const node of found) {
    // A reference that was not followed could lead to a secret's mark, so the route is refused.
    if (typeof node.$ref === 'string' || typeof node.$dynamicRef === 'string') {
      const address = textOf(node.$ref ?? node.$dynamicRef).slice(0, 200);
      throw unsupported(`It needs ${address}, which is not followed. Bundle the document into one file.`);
    }
    for (const child of next(node)) if (isNode(child)) found.add(child);
  }
  return [...found];
}

/** A node, then each that its `$ref` leads to. */
export const chainOf = (value: unknown): Node[] => reachable([value], (node) => [node[TARGET]]);

/** A parameter, a body or a response, with its `$ref` filled in. */
export const resolved = (value: unknown): Node => Object.assign({}, ...chainOf(value).toReversed()) as Node;

/** An extension's value as lower-case text, whatever the case of its name. */
export function extension(node: Node, name: string): string | null {
  const key = Object.keys(node).find((typed) => typed.trim().toLowerCase() === name);
  return key === undefined
    ? null
    : (textOf(node[key]) || JSON.stringify(node[key] === false ? false : true)).toLowerCase();
}

/** Any value but `false` sets a mark, so `yes` or a reason does too. */
const isMarked = (node: Node, name: string) => (extension(node, name) ?? 'false') !== 'false';

export const isSecret = (node: Node): boolean => isMarked(node, 'x-secret') || node.format === 'password';
export const isHumanOnly = (node: Node): boolean => isMarked(node, 'x-human-only');
export const isHidden = (node: Node): boolean => /^not[-_ ]?exposed$/.test(extension(node, 'x-mcp') ?? '');
export const isWithheld = (node: Node): boolean => isSecret(node) || isHumanOnly(node) || isHidden(node);
