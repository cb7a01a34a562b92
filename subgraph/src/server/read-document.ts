import type { ApolloServerOptions } from '@apollo/server';
import { GraphQLError, parse, specifiedRules, validate, type DocumentNode } from 'graphql';
import { LRUCache } from 'lru-cache';
import type { Context } from '../context.ts';
import type { ErrorCode } from '../platform/errors.ts';
import { PARSE_LIMITS, QUERY_LIMITS } from './limits.ts';
import { subgraph } from './schema.ts';

/**
 * A parsed query keeps its whole text, and takes about a hundred times as much memory for its tokens. So a cache is
 * bounded by the length of the texts.
 */
const documentCache = () =>
  new LRUCache<string, DocumentNode>({
    maxSize: 200_000,
    maxEntrySize: 20_000,
    sizeCalculation: ({ loc }) => loc!.source.body.length + 100,
  });

/** Apollo's own store weighs a query by its syntax tree alone, so that comments and spaces would take no room. */
export function httpDocumentStore(): ApolloServerOptions<Context>['documentStore'] {
  const cache = documentCache();
  return {
    get: async (key) => cache.get(key),
    set: async (key, document) => void cache.set(key, document),
    delete: async (key) => cache.delete(key),
  };
}

const documents = documentCache();

const coded = (error: GraphQLError, code: ErrorCode) =>
  new GraphQLError(error.message, { nodes: error.nodes, extensions: { code } });

/** Parses and validates a socket's query once, however often it is sent. Apollo does the same for HTTP. */
export function readDocument(query: string): DocumentNode | GraphQLError[] {
  const known = documents.get(query);
  if (known) return known;
  let document: DocumentNode;
  try {
    document = parse(query, PARSE_LIMITS);
  } catch (error) {
    return [coded(error as GraphQLError, 'GRAPHQL_PARSE_FAILED')];
  }
  const errors = validate(subgraph().schema, document, [...specifiedRules, ...QUERY_LIMITS]);
  if (errors.length > 0) return errors.map((error) => coded(error, 'GRAPHQL_VALIDATION_FAILED'));
  documents.set(query, document);
  return document;
}
