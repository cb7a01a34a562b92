import { unescape } from 'node:querystring';
import {
  ProtocolError,
  ProtocolErrorCode,
  ResourceNotFoundError,
  type CompleteRequestParams,
  type CompleteResult,
  type GetPromptRequestParams,
  type GetPromptResult,
  type Prompt,
  type ReadResourceResult,
  type Resource,
  type ResourceTemplateType,
} from '@modelcontextprotocol/server';
import type { Services } from '../../services.ts';
import { connectedToolName, toolPrefix } from '../../tools/definitions/tool-names.ts';
import { MAX_KEY_BYTES } from '../../tools/items/item-offers.ts';
import type { AcceptedItem, ItemKind } from '../../tools/items/item.ts';
import { fitsTemplate } from '../../tools/items/uri-template.ts';
import { readerOf, type McpCaller } from './tool-source.ts';

const QUALIFIED = /^handrail:\/\/([^/]+)\/(.*)$/s;

const promptName = ({ connectionName, key }: AcceptedItem) => connectedToolName(connectionName, key);
const qualified = ({ connectionName }: AcceptedItem, uri: string) =>
  `handrail://${toolPrefix(connectionName)}/${uri}`;
const invalid = (message: string) => new ProtocolError(ProtocolErrorCode.InvalidParams, message);

/** A URI is kept, so that links in a server's results work. Only one that two servers offer says whose it is. */
function withUris(items: AcceptedItem[]): [item: AcceptedItem, uri: string][] {
  const counts = new Map<string, number>();
  for (const { key } of items) counts.set(key, (counts.get(key) ?? 0) + 1);
  return items.map((item) => {
    const plain = counts.get(item.key) === 1 && !QUALIFIED.test(item.key);
    return [item, plain ? item.key : qualified(item, item.key)];
  });
}

/** The prompts, resources and instructions of every connected server, as one server's. */
export class GatedItems {
  constructor(private readonly services: Services) {}

  async instructions(caller: McpCaller): Promise<string[]> {
    return (await this.#granted(caller, 'INSTRUCTIONS')).map(({ connectionName, definition }) => {
      const { text } = definition as { text: string };
      return `From the server whose tools begin with ${toolPrefix(connectionName)}__:\n${text}`;
    });
  }

  async prompts(caller: McpCaller): Promise<Prompt[]> {
    const items = await this.#listed(caller, 'PROMPT');
    return items.map((item) => ({ ...(item.definition as Prompt), name: promptName(item) }));
  }

  async resources(caller: McpCaller): Promise<Resource[]> {
    const items = withUris(await this.#listed(caller, 'RESOURCE'));
    return items.map(([{ definition }, uri]) => ({ ...(definition as Resource), uri }));
  }

  async templates(caller: McpCaller): Promise<ResourceTemplateType[]> {
    const items = withUris(await this.#listed(caller, 'TEMPLATE'));
    return items.map(([{ definition }, uriTemplate]) => ({
      ...(definition as ResourceTemplateType),
      uriTemplate,
    }));
  }

  async getPrompt(
    caller: McpCaller,
    { name, arguments: args }: GetPromptRequestParams,
  ): Promise<GetPromptResult> {
    const item = await this.#prompt(caller, name);
    const request = { method: 'prompts/get', params: { name: item.key, arguments: args } } as const;
    return this.services.itemAccess.send(readerOf(caller), item, request, caller.relay);
  }

  async read(caller: McpCaller, asked: string): Promise<ReadResourceResult> {
    const { itemAccess } = this.services;
    const reader = readerOf(caller);
    const { item, uri } = await this.#resource(caller, asked, fitsTemplate);
    // Grants may single out one of the resources that a template stands for, however it is escaped.
    for (const key of new Set([uri, unescape(uri)])) await itemAccess.admitAddress(reader, item, key);
    const request = { method: 'resources/read', params: { uri } } as const;
    const result = await itemAccess.send<ReadResourceResult>(reader, item, request, caller.relay);
    return {
      ...result,
      contents: result.contents.map((one) => (one.uri === uri ? { ...one, uri: asked } : one)),
    };
  }

  async complete(
    caller: McpCaller,
    { ref, argument, context }: CompleteRequestParams,
  ): Promise<CompleteResult> {
    const item =
      ref.type === 'ref/prompt'
        ? await this.#prompt(caller, ref.name)
        : (await this.#resource(caller, ref.uri, (template, given) => template === given)).item;
    const own =
      ref.type === 'ref/prompt' ? { type: ref.type, name: item.key } : { type: ref.type, uri: item.key };
    const request = { method: 'completion/complete', params: { ref: own, argument, context } } as const;
    return this.services.itemAccess.send(readerOf(caller), item, request);
  }

  async #granted(caller: McpCaller, kind: ItemKind): Promise<AcceptedItem[]> {
    const { itemAccess } = this.services;
    return itemAccess.granted(readerOf(caller), await itemAccess.accepted(readerOf(caller), kind));
  }

  /** Lists come from the database, so that no server can delay one or put text in it that no owner has read. */
  async #listed(caller: McpCaller, kind: ItemKind): Promise<AcceptedItem[]> {
    await this.services.items.checkThoseNotSeenLately(caller.agent.workspaceId);
    return this.#granted(caller, kind);
  }

  async #prompt(caller: McpCaller, name: string): Promise<AcceptedItem> {
    const prompts = await this.services.itemAccess.accepted(readerOf(caller), 'PROMPT');
    const found = prompts.find((item) => promptName(item) === name);
    if (!found) throw invalid('There is no such prompt, or no owner has accepted it.');
    return found;
  }

  /** The accepted resource with this URI, or else the template that it fits. */
  async #resource(caller: McpCaller, asked: string, matches: typeof fitsTemplate) {
    const { itemAccess } = this.services;
    const reader = readerOf(caller);
    const [, prefix, uri = asked] = QUALIFIED.exec(asked) ?? [];
    if (Buffer.byteLength(uri) > MAX_KEY_BYTES || /\p{Cc}|%00/u.test(uri))
      throw invalid('A URI may have 2,000 bytes at most, and no control characters.');
    const candidates = [
      ...(await itemAccess.accepted(reader, 'RESOURCE', uri)),
      ...(await itemAccess.accepted(reader, 'TEMPLATE')).filter(({ key }) => matches(key, uri)),
    ].filter(({ connectionName }) => !prefix || toolPrefix(connectionName) === prefix);
    const granted = await itemAccess.granted(reader, candidates);
    // One that is not granted is still returned, so that the refusal is logged and explained.
    const item = granted[0] ?? candidates[0];
    if (!item)
      throw new ResourceNotFoundError(asked, 'There is no such resource, or no owner has accepted it.');
    const owners = new Set(
      granted.filter(({ kind }) => kind === item.kind).map((one) => qualified(one, uri)),
    );
    if (owners.size > 1)
      throw invalid(`Several servers offer this. Ask for one of: ${[...owners].join(', ')}`);
    return { item, uri };
  }
}
