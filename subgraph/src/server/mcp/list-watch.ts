import { hash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { InMemoryServerEventBus, type ServerEventBus } from '@modelcontextprotocol/server';
import { ApiError } from '../../platform/errors.ts';
import type { Changes } from '../../platform/changes.ts';
import { listTools, type GatewayParts } from './gateway.ts';
import type { McpCaller } from './tool-source.ts';

const MAX_STREAMS_EACH = 100;
/** Reading the lists also has the servers asked for theirs, for those that announce no changes. */
const POLL_MS = 60_000;
/** A burst of changes to the settings costs one reading. */
const GAP_MS = 250;
const KEEP_ALIVE_MS = 15_000;
const LISTS = ['tools', 'prompts', 'resources'] as const;

interface Watch {
  bus: ServerEventBus;
  streams: number;
  ready: Promise<void>;
  stop(): void;
}

/** Tells clients when what they may list has changed, whether a server or an owner changed it. */
export class ListWatches {
  /** By key, whose streams share one watch. */
  readonly #watches = new Map<string, Watch>();

  constructor(
    private readonly changes: Changes,
    private readonly parts: GatewayParts,
  ) {}

  /** The changes of a caller's lists from now until `ended` fires. */
  async open(caller: McpCaller, ended: AbortSignal): Promise<ServerEventBus> {
    const { id } = caller.agent;
    if (ended.aborted) return new InMemoryServerEventBus();
    const watch = this.#watches.get(id) ?? this.#start(caller);
    if (watch.streams >= MAX_STREAMS_EACH)
      throw new ApiError('RATE_LIMITED', `A key may have ${MAX_STREAMS_EACH} streams open. Close one first.`);
    watch.streams += 1;
    this.#watches.set(id, watch);
    ended.addEventListener('abort', () => {
      if (--watch.streams === 0 && this.#watches.delete(id)) watch.stop();
    });
    await watch.ready;
    return watch.bus;
  }

  #start(caller: McpCaller): Watch {
    const bus = new InMemoryServerEventBus();
    let known: string[] | undefined;
    let stopped = false;
    let queued = false;
    const compare = async () => {
      queued = false;
      // If the lists cannot be read now, the next change or poll tries again.
      const latest = stopped ? known : await this.#digests(caller).catch(() => known);
      for (const [index, list] of LISTS.entries())
        if (known && latest![index] !== known[index]) bus.publish({ kind: `${list}_list_changed` });
      known = latest;
    };
    const ready = compare();
    let last = ready;
    const look = () => {
      if (queued) return;
      queued = true;
      last = last.then(compare).then(() => sleep(GAP_MS, undefined, { ref: false }));
    };
    const timer = setInterval(look, POLL_MS).unref();
    const stopListening = this.changes.listen(caller.agent.workspaceId, ({ topic }) => {
      if (topic === 'SETTINGS' || topic === 'RESYNC') look();
    });
    const stop = () => {
      stopped = true;
      clearInterval(timer);
      stopListening();
    };
    return { bus, streams: 0, ready, stop };
  }

  async #digests(caller: McpCaller): Promise<string[]> {
    const { sources, items } = this.parts;
    const lists = [
      await listTools(sources, caller),
      await items.prompts(caller),
      [await items.resources(caller), await items.templates(caller)],
    ];
    return lists.map((list) => hash('sha256', JSON.stringify(list)));
  }
}

/** The answer to a GET, on which clients before revision 2026-07-28 hear of changes. */
export function changeStream(bus: ServerEventBus, ended: AbortSignal): Response {
  let stop = () => {};
  const body = new ReadableStream<Uint8Array>({
    start(stream) {
      if (ended.aborted) return stream.close();
      const write = (text: string) => stream.enqueue(Buffer.from(`${text}\n\n`));
      write(': open');
      const timer = setInterval(() => write(': keepalive'), KEEP_ALIVE_MS).unref();
      const unsubscribe = bus.subscribe(({ kind }) => {
        const method = `notifications/${kind.replace('_', '/')}`;
        write(`event: message\ndata: ${JSON.stringify({ jsonrpc: '2.0', method })}`);
      });
      const end = () => {
        stop();
        stream.close();
      };
      stop = () => {
        clearInterval(timer);
        unsubscribe();
        ended.removeEventListener('abort', end);
      };
      ended.addEventListener('abort', end);
    },
    cancel: () => stop(),
  });
  const headers = {
    'content-type': 'text/event-stream',
    'cache-control': 'no-cache',
    'x-accel-buffering': 'no',
  };
  return new Response(body, { headers });
}
