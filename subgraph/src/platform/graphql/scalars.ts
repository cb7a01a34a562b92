import { GraphQLScalarType, valueFromASTUntyped, visit, type FloatValueNode } from 'graphql';
import { GraphQLDateTimeISO } from 'graphql-scalars';
import { ROUNDED, wouldRound } from '../../policy/exact-numbers.ts';

export const DateTime = new GraphQLScalarType({
  ...GraphQLDateTimeISO.toConfig(),
  name: 'DateTime',
  description: 'A moment in ISO 8601, such as 2030-01-31T09:30:00.000Z.',
});

const markFloat = (node: FloatValueNode) =>
  wouldRound(node.value) ? { ...node, value: ROUNDED } : undefined;

export const Json = new GraphQLScalarType({
  name: 'JSON',
  description: 'Any JSON value.',
  parseValue: (value) => value,
  parseLiteral: (node, variables) => valueFromASTUntyped(visit(node, { FloatValue: markFloat }), variables),
});
