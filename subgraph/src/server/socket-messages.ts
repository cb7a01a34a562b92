import type { Duplex } from 'node:stream';
import { CloseCode } from 'graphql-ws';
import type { WebSocket } from 'ws';
import { z } from 'zod';
import type { Caller } from '../callers/caller.ts';
import { ApiError } from '../platform/errors.ts';
import type { Lease } from './in-flight.ts';
import { admitJson, parseInSteps, type Intake } from './intake.ts';
import { SMALL_REQUEST_BYTES } from './limits.ts';

const TOO_BIG = 1009;
const CONTROL_HEADER_BYTES = 6;
export const TRY_AGAIN_LATER = 1013;

/** Clients write a message's id before its payload or after it, so a refused one can be answered without parsing it. */
const ID = String.raw`"id"\s*:\s*("[^"\\\p{Cc}]+")`;
const TYPE = String.raw`"type"\s*:\s*"subscribe"`;
const ID_FIRST = new RegExp(String.raw`^\s*\{\s*(?:${TYPE}\s*,\s*)?${ID}`, 'u');
const ID_LAST = new RegExp(String.raw`,\s*${ID}\s*(?:,\s*${TYPE}\s*)?\}\s*$`, 'u');
const ID_WITHIN_BYTES = 300;

const idOf = (json: Buffer): string | undefined =>
  (
    ID_FIRST.exec(json.subarray(0, ID_WITHIN_BYTES).toString()) ??
    ID_LAST.exec(json.subarray(-ID_WITHIN_BYTES).toString())
  )?.[1];

const SUBSCRIBE = z.object({
  id: z.string(),
  type: z.literal('subscribe'),
  payload: z.object({
    query: z.string(),
    operationName: z.string().nullish(),
    variables: z.custom<Record<string, unknown>>((value) => value?.constructor === Object),
  }),
});

/** What came with the message that graphql-ws is being given. */
interface Arrival {
  lease: Lease;
  refusal?: ApiError;
  /** A large message's variables go round graphql-ws, which would keep their text until the operation ends. */
  variables?: Record<string, unknown>;
}

/** Stands between a socket and graphql-ws, and applies the limits on requests before a message is parsed. */
export class SocketMessages {
  /** Good only until the first `await` of `onSubscribe`, which graphql-ws calls as it is given the message. */
  arrival: Arrival | undefined;
  #caller: Caller | undefined;
  #strangersBytes = 0;
  /** What has come of a message that is not yet whole. */
  #arrivingBytes = 0;
  #arriving: Lease | undefined;
  /** Messages keep their order, so those behind one that waits for its turn wait with it. The socket is not read meanwhile. */
  readonly #backlog: Buffer[] = [];
  #isWaiting = false;
  #isDraining = false;
  #isShut = false;

  constructor(
    private readonly client: WebSocket,
    private readonly wire: Duplex,
    private readonly intake: Intake,
  ) {
    wire.prependListener('data', this.#limitStranger);
    const emit = client.emit.bind(client);
    client.emit = (event: string | symbol, ...args: unknown[]) => {
      if (event === 'ping' || event === 'pong')
        this.#arrivingBytes -= (args[0] as Buffer).length + CONTROL_HEADER_BYTES;
      if (event === 'message' || event === 'close') this.#forgetArriving();
      if (event !== 'message') return emit(event, ...args);
      this.#backlog.push(args[0] as Buffer);
      this.#drain();
      return true;
    };
  }

  /** Lifts the limit on a socket whose caller is not known. */
  recognise(caller: Caller): void {
    this.#caller = caller;
    this.wire.off('data', this.#limitStranger).prependListener('data', this.#limitArriving);
  }

  readonly #limitStranger = ({ length }: Buffer): void => {
    if ((this.#strangersBytes += length) <= SMALL_REQUEST_BYTES) return;
    this.#shut(TOO_BIG, 'A socket has a limit of 32 KiB until its credential is accepted');
  };

  readonly #limitArriving = ({ length }: Buffer): void => {
    if ((this.#arrivingBytes += length) <= SMALL_REQUEST_BYTES) return;
    try {
      (this.#arriving ??= this.intake.arriving.open(this.#caller!)).growTo(this.#arrivingBytes);
    } catch (error) {
      this.#shut(TRY_AGAIN_LATER, (error as ApiError).message.slice(0, 120));
    }
  };

  #forgetArriving(): void {
    this.#arriving?.release();
    this.#arriving = undefined;
    this.#arrivingBytes = 0;
  }

  /** Reads nothing more, and gives the client a moment to hear why. */
  #shut(code: number, reason: string): void {
    this.wire.off('data', this.#limitStranger).off('data', this.#limitArriving);
    this.#isShut = true;
    this.client.close(code, reason);
    this.client.pause();
    setTimeout(() => this.client.terminate(), 1000).unref();
  }

  #drain(): void {
    if (this.#isDraining) return;
    this.#isDraining = true;
    while (!this.#isWaiting && !this.#isShut && this.#backlog.length > 0)
      this.#receive(this.#backlog.shift()!);
    this.#isDraining = false;
    if (this.#isWaiting) this.client.pause();
    else if (this.client.isPaused && !this.#isShut) this.client.resume();
  }

  #receive(json: Buffer): void {
    if (!this.#caller) return this.#deliver(json.toString());
    const lease = this.intake.inFlight.open(this.#caller);
    let begin = () => this.#begin(json, lease);
    try {
      if (json.length > SMALL_REQUEST_BYTES) lease.growTo(json.length);
    } catch (error) {
      // A refused message was costly to read, so it too takes its turn. Meanwhile only its id is kept.
      begin = this.#refuseLarge.bind(this, idOf(json), lease, error as ApiError);
    }
    this.#inTurn(this.#caller, json.length, begin);
  }

  /** A large message is begun in steps, and the next waits for the promise. */
  #inTurn(caller: Caller, bytes: number, begin: () => Promise<void> | void): void {
    this.#isWaiting = true;
    const goOn = () => {
      this.#isWaiting = false;
      this.#drain();
    };
    this.intake.share.pace(caller, bytes, () => {
      const steps = begin();
      if (steps) void steps.then(goOn);
      else goOn();
    });
  }

  #begin(json: Buffer, lease: Lease): Promise<void> | void {
    if (json.length > SMALL_REQUEST_BYTES)
      return this.#beginLarge(json, lease).catch((error: unknown) => this.#fail(json, lease, error));
    try {
      this.#deliver(admitJson(json, lease), { lease });
    } catch (error) {
      this.#fail(json, lease, error);
    }
  }

  async #beginLarge(json: Buffer, lease: Lease): Promise<void> {
    const { text, large } = await parseInSteps(json, lease, (whole) => ({
      text: whole,
      large: SUBSCRIBE.safeParse(JSON.parse(whole)).data,
    }));
    // The answer to a ping may lie unread behind messages that wait for their steps, so each counts as one.
    for (const listener of this.client.rawListeners('pong')) listener.call(this.client);
    if (!large) return this.#deliver(text, { lease });
    const { variables, ...payload } = large.payload;
    this.#deliver(JSON.stringify({ ...large, payload }), { lease, variables });
  }

  #fail(json: Buffer, lease: Lease, error: unknown): void {
    if (error instanceof ApiError) return this.#refuse(json, lease, error);
    lease.release();
    this.client.close(CloseCode.BadRequest, 'Invalid message received');
  }

  #refuse(json: Buffer, lease: Lease, refusal: ApiError): void {
    // A small message may be one that cancels an operation, which must always get through.
    if (json.length <= SMALL_REQUEST_BYTES) return this.#deliver(json.toString(), { lease, refusal });
    this.#refuseLarge(idOf(json), lease, refusal);
  }

  #refuseLarge(id: string | undefined, lease: Lease, refusal: ApiError): void {
    if (id)
      return this.#deliver(`{"id":${id},"type":"subscribe","payload":{"query":""}}`, { lease, refusal });
    lease.release();
    this.client.close(
      refusal.code === 'RATE_LIMITED' ? TRY_AGAIN_LATER : TOO_BIG,
      refusal.message.slice(0, 120),
    );
  }

  /** The listener of graphql-ws returns a promise, which settles when the message's operation has ended. */
  #deliver(text: string, arrival?: Arrival): void {
    this.arrival = arrival;
    const ends: unknown[] = [];
    for (const listener of this.client.listeners('message')) ends.push(listener.call(this.client, text));
    this.arrival = undefined;
    if (arrival) void Promise.allSettled(ends).then(() => arrival.lease.release());
  }
}
