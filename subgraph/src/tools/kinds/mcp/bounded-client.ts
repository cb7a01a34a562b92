import { Client, type Transport } from '@modelcontextprotocol/client';
import { countJsonValues, MAX_ANSWER_VALUES } from '../../../platform/json-values.ts';

const MAX_LIST_MIB = 8;
/** Each reply to an HTTP server takes a connection of its own. */
const MAX_UNSENT_REPLIES = 64;

/** The MCP library joins any number of full pages, and answers any number of a server's requests. This bounds both. */
export class BoundedClient extends Client {
  /** What each listing has received. The library sends the same options with every page. */
  readonly #listed = new WeakMap<object, { bytes: number; values: number }>();
  #fault: Error | undefined;

  override connect(...args: Parameters<Client['connect']>): Promise<void> {
    this.#limitReplies(args[0]);
    return super.connect(...args);
  }

  override request = (async (...args: Parameters<Client['request']>) => {
    const [{ method }, options] = args;
    const result = await super.request(...args).catch((error: unknown) => {
      throw this.#fault ?? error;
    });
    if (method.endsWith('/list')) this.#countPage(options, result as { nextCursor?: string });
    return result;
  }) as Client['request'];

  /** Ends the session, and fails its open requests with this reason. */
  async giveUp(fault: Error): Promise<void> {
    if (this.#fault) return;
    this.#fault = fault;
    await this.close();
  }

  #countPage(listing: object, page: { nextCursor?: string }): void {
    const before = this.#listed.get(listing);
    if (!before && page.nextCursor === undefined) return;
    const json = Buffer.from(JSON.stringify(page));
    const bytes = (before?.bytes ?? 0) + json.length;
    const values = (before?.values ?? 0) + countJsonValues(json, MAX_ANSWER_VALUES);
    if (bytes > MAX_LIST_MIB * 2 ** 20 || values > MAX_ANSWER_VALUES)
      throw new Error(
        `Its pages together are past the limit of ${MAX_LIST_MIB} MiB or ${MAX_ANSWER_VALUES.toLocaleString('en')} JSON values.`,
      );
    this.#listed.set(listing, { bytes, values });
  }

  #limitReplies(transport: Transport): void {
    const send = transport.send.bind(transport);
    let unsent = 0;
    transport.send = async (message, options) => {
      if ('method' in message) return send(message, options);
      if (unsent >= MAX_UNSENT_REPLIES)
        return this.giveUp(new Error(`It sent more than ${MAX_UNSENT_REPLIES} requests of its own at once.`));
      unsent += 1;
      return send(message, options).finally(() => (unsent -= 1));
    };
  }
}
