import {
  chainOf,
  isNode,
  isSecret,
  isWithheld,
  listOf,
  nodeOf,
  reachable,
  resolved,
  TARGET,
  type Node,
} from './nodes.ts';
import { PAGING_HEADER } from './tool.ts';

const valuesOf = (map: unknown) => Object.values(nodeOf(map));

/** The schemas that a value must fit all of. */
export const partsOf = (schemas: unknown[]): Node[] =>
  reachable(schemas, (node) => [node[TARGET], ...listOf(node.allOf)]);

const formsOf = (node: Node) => [
  node[TARGET],
  ...[node.allOf, node.anyOf, node.oneOf, node.prefixItems, [node.items].flat()].flatMap(listOf),
];

/** Keywords that can bring in properties, and that a tool's schema leaves to the service. */
export const conditionalsOf = (node: Node): unknown[] =>
  [
    node.if,
    node.then,
    node.else,
    node.contains,
    node.unevaluatedProperties,
    node.unevaluatedItems,
    ...valuesOf(node.dependentSchemas),
    ...valuesOf(node.patternProperties),
  ].filter(Boolean);

const childrenOf = (node: Node) => [
  ...formsOf(node),
  ...conditionalsOf(node),
  ...valuesOf(node.properties),
  node.additionalProperties,
];

/** Every form that a value may take, and its items. */
export const formsOfValue = (schema: unknown): Node[] => reachable([schema], formsOf);

export const isFile = (schema: unknown): boolean =>
  formsOfValue(schema).some(
    ({ type, format, contentMediaType, contentEncoding }) =>
      type === 'file' || format === 'binary' || (contentMediaType !== undefined && !contentEncoding),
  );

/** The mark on a value, on any form that it may take, or on its items. */
export const markOn = (schemas: unknown[]): Node | undefined => reachable(schemas, formsOf).find(isWithheld);

export const hasMarkBelow = (schemas: unknown[]): boolean => reachable(schemas, childrenOf).some(isWithheld);

const isReturned = (schema: unknown) => !partsOf([schema]).some(({ writeOnly }) => writeOnly === true);

/** Nodes with no secret at any depth. Responses share most of their schemas, which are then walked only once. */
const harmless = new WeakSet<object>();

/** Names a secret that a response's body or its paging headers may hold. No other header is passed on. */
export function secretInResponses({ responses }: Node): string | null {
  const all = valuesOf(responses).map(resolved);
  const [header] =
    all
      .flatMap(({ headers }) => Object.entries(nodeOf(headers)))
      .filter(([name]) => PAGING_HEADER.test(name))
      .find(([, given]) => [...chainOf(given), ...formsOfValue(resolved(given).schema)].some(isSecret)) ?? [];
  if (header) return `the secret "${header}"`;
  const bodies = all.flatMap(({ content }) => valuesOf(content)).map((media) => nodeOf(media).schema);
  const isUnseen = (child: unknown) => isNode(child) && !harmless.has(child);
  const nodes = reachable([...all, ...bodies], (node) =>
    childrenOf(node).filter(isUnseen).filter(isReturned),
  );
  if (!nodes.some(isSecret)) {
    for (const node of nodes) harmless.add(node);
    return null;
  }
  const properties = nodes.flatMap((node) => Object.entries(nodeOf(node.properties)));
  const named = properties.find(
    ([, schema]) => isReturned(schema) && reachable([schema], formsOf).some(isSecret),
  );
  return named ? `the secret "${named[0]}"` : 'a secret';
}
