import type { CompleteRequest, GetPromptRequest, ReadResourceRequest } from '@modelcontextprotocol/server';
import { toolPrefix } from '../definitions/tool-names.ts';

/** An item is whatever an MCP server offers besides tools. */
export const ITEM_KINDS = ['INSTRUCTIONS', 'PROMPT', 'RESOURCE', 'TEMPLATE'] as const;
export type ItemKind = (typeof ITEM_KINDS)[number];

export interface ListedItem {
  /** A prompt's name, a resource's URI or a template's pattern. It is empty for instructions. */
  key: string;
  definition: object;
}

/** An item that its server offers as an owner accepted it. */
export interface AcceptedItem extends ListedItem {
  connectionId: string;
  connectionName: string;
  kind: ItemKind;
}

export type ItemRequest = GetPromptRequest | ReadResourceRequest | CompleteRequest;

/** The name by which grants know an item. It begins as its server's tools do, so that one glob covers both. */
export function grantName({ connectionName, kind, key }: AcceptedItem): string {
  const noun = kind === 'TEMPLATE' ? 'resource' : kind.toLowerCase();
  return `${toolPrefix(connectionName)}__${noun}${key && `:${key}`}`;
}
