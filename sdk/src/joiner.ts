import { sendList, type Joined } from './ask-list.ts';
import type { Socket } from './socket.ts';
import type { GateInput, Verdict } from './types.ts';

/** Longer lists save little more, and with several on their way Handrail works on one while another is committed. */
const MAX_ASKS = 16;
const MAX_ASK_BYTES = 4 * 1024;
/** Handrail keeps room for messages of up to 32 KiB, which larger ones cannot take. */
const MAX_LIST_BYTES = 28 * 1024;

interface Ask {
  input: GateInput;
  bytes: number;
  traceparent: string | undefined;
  /** Sends it in a message of its own. */
  alone(): Promise<Verdict>;
}

type Queued = Ask & Joined;

/** A message has one trace context, so only asks that share theirs are joined. */
function inLists(asks: Queued[]): Queued[][] {
  const lists: Queued[][] = [];
  const filling = new Map<string | undefined, { list: Queued[]; bytes: number }>();
  for (const ask of asks) {
    let open = filling.get(ask.traceparent);
    if (!open || open.list.length === MAX_ASKS || open.bytes + ask.bytes > MAX_LIST_BYTES) {
      filling.set(ask.traceparent, (open = { list: [], bytes: 0 }));
      lists.push(open.list);
    }
    open.list.push(ask);
    open.bytes += ask.bytes;
  }
  return lists;
}

/** Joins the asks that are made before the process next waits for anything. It never waits for more to come. */
export class Joiner {
  readonly #queued: Queued[] = [];

  constructor(
    private readonly socket: () => Socket,
    private readonly timeoutMs: number,
  ) {}

  ask(ask: Ask): Promise<Verdict> {
    if (ask.input.waitSeconds || ask.bytes > MAX_ASK_BYTES) return ask.alone();
    return new Promise((resolve, reject) => {
      // A tick that is queued from a microtask runs after all the other microtasks, and before any I/O or timer.
      if (this.#queued.length === 0) queueMicrotask(() => process.nextTick(() => this.#send()));
      this.#queued.push({ ...ask, resolve, reject });
    });
  }

  #send(): void {
    for (const list of inLists(this.#queued.splice(0))) {
      const first = list[0]!;
      try {
        if (list.length === 1) first.resolve(first.alone());
        else sendList(this.socket(), list, this.timeoutMs, first.traceparent);
      } catch (error) {
        for (const ask of list) ask.reject(error);
      }
    }
  }
}
