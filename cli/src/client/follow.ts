import { setTimeout as delay } from 'node:timers/promises';
import { Handrail, HandrailError } from '@handrail/sdk';
import { READ_TIMEOUT_MS, send } from './api.ts';
import { REFUSALS_RECORDED } from './operations/refusals.ts';
import { CURRENT_KEY } from './operations/status.ts';
import { notice, print, table } from './output.ts';
import { cellsOf, filterOf, readEntries, type Entry, type RefusalOptions } from './refusals.ts';

const REMEMBERED_ROWS = 10_000;
const RETRY_MS = 1000;

export const willPass = (error: unknown) =>
  error instanceof HandrailError &&
  ['UNREACHABLE', 'SAFE_MODE', 'SHUTTING_DOWN', 'INTERNAL_SERVER_ERROR'].includes(error.code);

/** Handrail has just answered over HTTP, so a socket that fails was most likely stopped on the way. */
function blameProxy(error: HandrailError): never {
  if (error.code !== 'UNREACHABLE') throw error;
  throw new HandrailError(
    'UNREACHABLE',
    'Cannot open a WebSocket to Handrail. A proxy in between must allow one.',
  );
}

/** Prints the latest rows, oldest first, then each new one. After a lost connection it reads what it missed. */
export async function followRefusals(options: RefusalOptions & { json?: boolean }): Promise<never> {
  const filter = filterOf(options);
  const shown = new Set<string>();
  let newest = filter.from;
  let state: 'new' | 'following' | 'lost' = 'new';

  const matches = (entry: Entry) =>
    (['agentId', 'rail', 'category'] as const).every((name) => !filter[name] || filter[name] === entry[name]);

  function show(newestFirst: Entry[]): void {
    for (const entry of newestFirst.toReversed()) {
      if (shown.has(entry.id) || !matches(entry)) continue;
      shown.add(entry.id);
      if (shown.size > REMEMBERED_ROWS) shown.delete(shown.values().next().value!);
      if (!newest || entry.createdAt > newest) newest = entry.createdAt;
      print({ json: entry, text: table([cellsOf(entry)]) }, options.json);
    }
  }

  async function followUntilLost(): Promise<void> {
    // A socket only closes on a bad key or address. Over HTTP the answer says what is wrong.
    await send(CURRENT_KEY, {});
    const socket = new Handrail({ timeoutMs: READ_TIMEOUT_MS });
    // Rows that arrive while the log is being read wait here, so that they are printed in order.
    let early: Entry[][] | null = [];
    // Subscribed before the log is read, so that no row falls between the two.
    const lost = new Promise<Error>((resolve) => {
      socket.subscribe(
        REFUSALS_RECORDED,
        {},
        {
          next: ({ refusalsRecorded }) => (early ? early.push(refusalsRecorded) : show(refusalsRecorded)),
          error: resolve,
          resubscribed: () => resolve(new HandrailError('UNREACHABLE', 'The connection was lost.')),
        },
      );
    });
    try {
      const limit = state === 'new' ? options.limit : REMEMBERED_ROWS;
      const { items } = await readEntries(
        socket.request.bind(socket),
        { ...filter, from: newest },
        limit,
      ).catch(blameProxy);
      for (const entries of [items, ...early]) show(entries);
      early = null;
      notice(state === 'new' ? 'Following the log. Ctrl-C stops.' : 'Connected again.');
      state = 'following';
      throw await lost;
    } finally {
      socket.close();
    }
  }

  function survive(error: unknown): void {
    if (state === 'new' || !willPass(error)) throw error;
    if (state === 'following') notice('The connection was lost. Trying again…');
    state = 'lost';
  }

  for (;;) {
    await followUntilLost().catch(survive);
    await delay(RETRY_MS);
  }
}
