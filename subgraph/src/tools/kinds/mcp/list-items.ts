import {
  ProtocolError,
  ProtocolErrorCode,
  SdkError,
  SdkErrorCode,
  SdkHttpError,
  type Client,
} from '@modelcontextprotocol/client';
import type { ItemKind, ListedItem } from '../../items/item.ts';

export const LIST_TIMEOUT_MS = 10_000;

/** Each listing needs an object of its own, by which `BoundedClient` adds up its pages. */
export const listOptions = () => ({ timeout: LIST_TIMEOUT_MS, cacheMode: 'bypass' }) as const;

const LISTS: Record<ItemKind, (client: Client) => Promise<ListedItem[]>> = {
  async INSTRUCTIONS(client) {
    const text = client.getInstructions()?.trim();
    return text ? [{ key: '', definition: { text } }] : [];
  },
  async PROMPT(client) {
    const { prompts } = await client.listPrompts(undefined, listOptions());
    return prompts.map((definition) => ({ key: definition.name, definition }));
  },
  async RESOURCE(client) {
    const { resources } = await client.listResources(undefined, listOptions());
    // The size and the date follow the content, which is not pinned.
    return resources.map(({ size: _size, annotations, ...rest }) => ({
      key: rest.uri,
      definition: { ...rest, annotations: annotations && { ...annotations, lastModified: undefined } },
    }));
  },
  async TEMPLATE(client) {
    const { resourceTemplates } = await client.listResourceTemplates(undefined, listOptions());
    return resourceTemplates.map((definition) => ({ key: definition.uriTemplate, definition }));
  },
};

export const isUnknownMethod = (error: unknown): boolean =>
  error instanceof ProtocolError && error.code === Number(ProtocolErrorCode.MethodNotFound);

/** The server is there, but answered with a malformed list or a fault of its own. */
export const isBadAnswer = (error: unknown): boolean =>
  error instanceof SdkHttpError
    ? error.status >= 500
    : error instanceof SdkError && error.code === SdkErrorCode.InvalidResult;

/** Many servers that have resources do not know the method that lists templates. */
export const listItems = (client: Client, kind: ItemKind): Promise<ListedItem[]> =>
  LISTS[kind](client).catch((error: Error) => (isUnknownMethod(error) ? [] : Promise.reject(error)));
