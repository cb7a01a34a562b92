import {
  chainOf,
  isNode,
  listOf,
  nodeOf,
  resolved,
  TARGET,
  textOf,
  UnreadableError,
  type Node,
} from './nodes.ts';
import { headerKey } from './opt-ins.ts';
import { readText } from './read-text.ts';
import { fromSwagger } from './swagger.ts';

export const METHODS = ['GET', 'POST', 'PUT', 'PATCH', 'DELETE', 'HEAD', 'OPTIONS', 'TRACE'] as const;

const MAX_DEPTH = 200;
const MAX_OPERATIONS = 5000;
const LOCAL_ONLY = { resolve: { external: false, file: false }, timeoutMs: 20_000 };
/** Maps whose keys are the author's own names, and so are no keywords. */
const NAMED = new Set([
  'properties',
  'schemas',
  'parameters',
  'responses',
  'requestBodies',
  'headers',
  '$defs',
]);
const UNUSED = new Set(['example', 'examples', '$id']);

export interface Operation {
  method: string;
  path: string;
  /** The operation, its path item, and what their `$ref`s lead to. A mark on any of them counts. */
  holders: Node[];
  fields: Node;
  /** The headers that carry the document's API keys. */
  keyHeaders: string[];
}

export interface ApiDocument {
  title: string;
  /** The first server's address, if it is absolute. */
  serverUrl: string | null;
  /** Where the document says that OAuth clients get their tokens. */
  tokenUrl: string | null;
  operations: Operation[];
  warnings: string[];
}

/** A copy without examples, which may hold anything, and with each local `$ref` alone in its object. */
function prepare(value: unknown, depth: number, isNames = false): unknown {
  if (depth > MAX_DEPTH) throw new UnreadableError(`The document is nested past ${MAX_DEPTH} levels.`);
  if (Array.isArray(value)) return value.map((item) => prepare(item, depth + 1));
  if (!isNode(value)) return value;
  const hasSiblings = Object.keys(value).length > 1;
  const entries = Object.entries(value).flatMap(([key, child]): [string, unknown][] => {
    if (!isNames && UNUSED.has(key)) return [];
    if (key === '$ref' && hasSiblings && typeof child === 'string') return [[TARGET, { $ref: child }]];
    return [[key, prepare(child, depth + 1, !isNames && NAMED.has(key))]];
  });
  return Object.fromEntries(entries);
}

const versionOf = (given: unknown) => (typeof given === 'number' ? given.toFixed(1) : textOf(given));

/** Swagger has no `nullable`, and its documents use an extension in its place. */
function withNullable(value: unknown): void {
  if (isNode(value) && value['x-nullable'] === true) value.nullable = true;
  if (typeof value === 'object' && value !== null) Object.values(value).forEach(withNullable);
}

function preparedAsOpenApi3(given: Node): unknown {
  const version = versionOf(given.openapi);
  if (/^3\.[01](?:\.|$)/.test(version)) return prepare(given, 0);
  if (versionOf(given.swagger).startsWith('2.0')) {
    const prepared = prepare(fromSwagger(given), 0);
    withNullable(prepared);
    return prepared;
  }
  const found = version ? `is OpenAPI ${version.slice(0, 20)}` : 'has no "openapi" field';
  throw new UnreadableError(`The document ${found}. Handrail reads OpenAPI 3.0 and 3.1, and Swagger 2.0.`);
}

function securityOf({ components }: Node) {
  const schemes = Object.values(nodeOf(nodeOf(components).securitySchemes)).map(nodeOf);
  const tokenUrls = schemes.map(({ flows }) => textOf(nodeOf(nodeOf(flows).clientCredentials).tokenUrl));
  return {
    keyHeaders: schemes.filter((scheme) => scheme.in === 'header').map(({ name }) => headerKey(textOf(name))),
    tokenUrl: tokenUrls.find((url) => /^https?:\/\//i.test(url)) ?? null,
  };
}

function serverUrlOf({ servers }: Node): string | null {
  const { url, variables } = nodeOf(listOf(servers)[0]);
  const filled = textOf(url).replace(/\{(\w+)\}/g, (_all, name: string) => {
    const { default: value } = nodeOf(nodeOf(variables)[name]);
    return typeof value === 'number' ? String(value) : textOf(value);
  });
  return /^https?:\/\//i.test(filled) ? filled : null;
}

function operationsAt(path: string, item: unknown, keyHeaders: string[]): Operation[] {
  return Object.entries(resolved(item)).flatMap(([key, operation]) => {
    const method = METHODS.find((name) => name === key.toUpperCase());
    if (!method || !isNode(operation)) return [];
    return {
      method,
      path,
      holders: [...chainOf(operation), ...chainOf(item)],
      fields: resolved(operation),
      keyHeaders,
    };
  });
}

/** Reads no file and no address, whatever a `$ref` names. */
export async function readDocument(text: string): Promise<ApiDocument> {
  const given = preparedAsOpenApi3(nodeOf(readText(text, 'The document')));
  // The parser is slow to load, and most starts never need it.
  const { dereference } = await import('@readme/openapi-parser');
  const prepared = given as Parameters<typeof dereference>[0];
  const root: Node = await dereference(prepared, LOCAL_ONLY).then(nodeOf, (error: Error) => {
    throw new UnreadableError(`The document has a $ref that cannot be followed. ${error.message}`);
  });
  const { keyHeaders, tokenUrl } = securityOf(root);
  const warnings: string[] = [];
  const operations = Object.entries(nodeOf(root.paths)).flatMap(([path, item]) => {
    try {
      return path.startsWith('x-') ? [] : operationsAt(path.trim(), item, keyHeaders);
    } catch (error) {
      warnings.push(`${path} is skipped. ${(error as Error).message}`);
      return [];
    }
  });
  if (operations.length === 0)
    throw new UnreadableError(
      ['The document has no operations under "paths".', ...warnings.slice(0, 1)].join(' '),
    );
  if (operations.length > MAX_OPERATIONS)
    throw new UnreadableError('The document has more than the limit of 5,000 operations.');
  return {
    title: textOf(nodeOf(root.info).title),
    serverUrl: serverUrlOf(root),
    tokenUrl,
    operations,
    warnings,
  };
}
