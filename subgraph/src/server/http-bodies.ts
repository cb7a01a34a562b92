import type { Readable } from 'node:stream';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { recognise, type Credentials } from '../access/identify.ts';
import type { Caller } from '../callers/caller.ts';
import { ApiError } from '../platform/errors.ts';
import { LONG_STEP_BYTES } from '../platform/long-steps.ts';
import { NOBODY } from '../platform/threads/payload-threads.ts';
import type { Services } from '../services.ts';
import { Discards } from './discards.ts';
import type { Lease } from './in-flight.ts';
import { admitJson, parseInSteps, type Intake } from './intake.ts';
import { MAX_OWNER_REQUEST_BYTES, MAX_REQUEST_BYTES, SMALL_REQUEST_BYTES } from './limits.ts';
import { WORKSPACE_HEADER } from './origin.ts';

const RECHECK_PERSON_AFTER_MS = 100;

const sizeOf = (bytes: number) => (bytes < 2 ** 20 ? `${bytes / 2 ** 10} KiB` : `${bytes / 2 ** 20} MiB`);

const declaredBytes = ({ headers }: FastifyRequest) => Number(headers['content-length'] ?? 0);

function assertStillWanted({ socket }: FastifyRequest): void {
  if (socket.destroyed) throw new ApiError('BAD_REQUEST', 'This request was cancelled.');
}

export const credentialsOf = ({ headers }: FastifyRequest): Credentials => ({
  authorization: headers.authorization,
  cookie: headers.cookie,
  workspaceId: headers[WORKSPACE_HEADER]?.toString(),
});

/** A body can take a minute to arrive, and a credential that was revoked meanwhile must not count. Keys are cached. */
export async function callerNow(
  services: Services,
  request: FastifyRequest,
  { caller, openedAt }: Lease,
): Promise<Caller | ApiError> {
  if (caller.kind === 'person' && performance.now() - openedAt < RECHECK_PERSON_AFTER_MS) return caller;
  return recognise(services, credentialsOf(request));
}

/** Reads JSON bodies. A body is small unless its route has found out who is calling, before any of it is read. */
export class HttpBodies {
  readonly #callers = new WeakMap<FastifyRequest, Lease | ApiError>();
  readonly #discards = new Discards();

  constructor(
    app: FastifyInstance,
    readonly intake: Intake,
  ) {
    // A payload is data: a key named __proto__ is stored and delivered like any other, and never merged into anything.
    const parse = app.getDefaultJsonParser('ignore', 'ignore');
    const parseLater = (request: FastifyRequest, text: string) =>
      new Promise((resolve, reject) => {
        void parse(request, text, (error, body) => (error ? reject(error) : resolve(body)));
      });
    app.addHook('onError', (request, _reply, _error, done) => {
      const caller = this.leaseOf(request)?.caller;
      if (!request.raw.complete) this.#discards.add(caller?.kind === 'key' ? caller : NOBODY, request.raw);
      done();
    });
    app.removeContentTypeParser('text/plain');
    app.addContentTypeParser('application/json', (request, stream, done) => {
      const lease = this.leaseOf(request);
      const begin = (json: Buffer) => {
        try {
          assertStillWanted(request);
          void parse(request, admitJson(json, lease), done);
        } catch (error) {
          done(error as Error);
        }
      };
      const pace = (json: Buffer) => {
        // Python's MCP client names this type on every request, even the DELETE that ends its session.
        if (json.length === 0 && request.method === 'DELETE') return done(null);
        if (!lease) return begin(json);
        if (json.length <= LONG_STEP_BYTES)
          return intake.share.pace(lease.caller, json.length, () => begin(json));
        // The bytes stay counted while they wait, even if their sender hangs up.
        const read = async () => {
          await new Promise<void>((resolve) => intake.share.pace(lease.caller, json.length, resolve));
          assertStillWanted(request);
          const body = await parseInSteps(json, lease, (text) => parseLater(request, text));
          assertStillWanted(request);
          return body;
        };
        lease.during(read).then((body) => done(null, body), done);
      };
      this.#collect(request, stream).then(pace, done);
    });
  }

  /** For a route's `onRequest`. Throws if the body that the request announces is past a limit. */
  admit(request: FastifyRequest, reply: FastifyReply, identity: Caller | ApiError): void {
    if (identity instanceof ApiError) this.#callers.set(request, identity);
    else {
      const lease = this.intake.inFlight.open(identity);
      this.#callers.set(request, lease);
      if (reply.raw.destroyed) lease.release();
      else reply.raw.once('close', () => lease.release());
    }
    this.#makeRoom(request, declaredBytes(request));
  }

  /** What `admit` was told: the caller's lease, or why there is no caller. */
  admitted(request: FastifyRequest): Lease | ApiError {
    return this.#callers.get(request)!;
  }

  leaseOf(request: FastifyRequest): Lease | undefined {
    const admitted = this.#callers.get(request);
    return admitted instanceof ApiError ? undefined : admitted;
  }

  #makeRoom(request: FastifyRequest, bytes: number): void {
    const admitted = this.#callers.get(request);
    if (admitted instanceof ApiError && bytes > SMALL_REQUEST_BYTES) {
      const limit = `Until then, a request has a limit of ${sizeOf(SMALL_REQUEST_BYTES)}.`;
      const { code, message, extensions } = admitted;
      throw code === 'UNAUTHENTICATED' ? new ApiError(code, `${message} ${limit}`, extensions) : admitted;
    }
    const usual = admitted ? request.routeOptions.bodyLimit : SMALL_REQUEST_BYTES;
    const caller = this.leaseOf(request)?.caller;
    const isOwner = caller?.kind === 'person' && caller.seat?.role === 'OWNER';
    const limit = isOwner && usual === MAX_REQUEST_BYTES ? MAX_OWNER_REQUEST_BYTES : usual;
    if (bytes > limit) {
      const advice = limit > 2 ** 23 ? ' A payload may be 8 MiB at most.' : '';
      throw new ApiError('LIMIT_EXCEEDED', `The request is past the limit of ${sizeOf(limit)}.${advice}`);
    }
    this.leaseOf(request)?.growTo(bytes);
  }

  /** A body that comes in chunks announces no length, so the limits are also applied as it arrives. */
  #collect(request: FastifyRequest, stream: Readable): Promise<Buffer> {
    return new Promise((resolve, reject) => {
      this.#makeRoom(request, declaredBytes(request));
      const chunks: Buffer[] = [];
      let bytes = 0;
      const stop = () => stream.off('data', add).off('end', finish).off('error', cutOff);
      const add = (chunk: Buffer) => {
        chunks.push(chunk);
        try {
          this.#makeRoom(request, (bytes += chunk.length));
        } catch (error) {
          stop();
          reject(error as Error);
        }
      };
      const finish = () => {
        stop();
        resolve(Buffer.concat(chunks.splice(0)));
      };
      const cutOff = () => {
        stop();
        reject(new ApiError('BAD_REQUEST', 'The request ended before its body did.'));
      };
      stream.on('data', add).on('end', finish).on('error', cutOff);
    });
  }
}
