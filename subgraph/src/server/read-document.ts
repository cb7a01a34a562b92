import { GraphQLError, parse, specifiedRules, validate, type DocumentNode } from 'graphql';
import { LRUCache } from 'lru-cache';
import type { ErrorCode } from '../platform/errors.ts';
import { MAX_QUERY_TOKENS, QUERY_LIMITS } from './limits.ts';
import { subgraph } from './schema.ts';

const documents = new LRUCache<string, DocumentNode>({
  maxSize: 200_000,
  sizeCalculation: (_, query) => query.length + 100,
});

const coded = (error: GraphQLError, code: ErrorCode) =>
  new GraphQLError(error.message, { nodes: error.nodes, extensions: { code } });

/** Parses and validates a socket's query once, however often it is sent. Apollo does the same for HTTP. */
export function readDocument(query: string): DocumentNode | GraphQLError[] {
  const known = documents.get(query);
  if (known) return known;
  let document: DocumentNode;
  try {
    document = parse(query, { maxTokens: MAX_QUERY_TOKENS });
  } catch (error) {
    return [coded(error as GraphQLError, 'GRAPHQL_PARSE_FAILED')];
  }
  const errors = validate(subgraph().schema, document, [...specifiedRules, ...QUERY_LIMITS]);
  if (errors.length > 0) return errors.map((error) => coded(error, 'GRAPHQL_VALIDATION_FAILED'));
  documents.set(query, document);
  return document;
}
