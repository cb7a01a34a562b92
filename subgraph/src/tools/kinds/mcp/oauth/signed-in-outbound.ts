import { computeScopeUnion, extractWWWAuthenticateParams } from '@modelcontextprotocol/client';
import { UndeliveredError } from '../../../../actions/holds/delivery.ts';
import { withDeadline } from '../../../../platform/deadline.ts';
import { messageOf } from '../../../../platform/outbound/errors.ts';
import type { Outbound } from '../../../../platform/outbound/index.ts';
import type { Grant } from './grant.ts';
import type { GrantRef, Grants } from './grants.ts';

const MAX_SCOPE = 2000;
const EARLY_RENEWAL_WAIT_MS = 3000;

const unsent = (error: string) => new UndeliveredError({ status: 'undelivered', error });

/** Whatever goes wrong with a grant, the server has not acted: nothing was sent, or it answered 401. */
async function tokenOf(pending: Promise<Grant>): Promise<string> {
  const { accessToken, lapsed } = await pending.catch((error: unknown) => {
    throw unsent(`Handrail could not get a token for the server. ${messageOf(error)}`);
  });
  if (lapsed) throw unsent('The sign-in to the server has lapsed. An owner must connect it again.');
  return accessToken;
}

/** Sends a session's requests with the current token. Two compare as equal if they are for the same sign-in. */
export class SignedInOutbound implements Pick<Outbound, 'fetch'> {
  readonly #outbound: Outbound;
  readonly #grants: Grants;

  constructor(
    outbound: Outbound,
    grants: Grants,
    readonly ref: GrantRef,
  ) {
    this.#outbound = outbound;
    this.#grants = grants;
  }

  async fetch(url: string | URL, init: Parameters<Outbound['fetch']>[1] = {}): Promise<Response> {
    const send = (token: string) => {
      const headers = new Headers(init.headers);
      headers.set('authorization', `Bearer ${token}`);
      return this.#outbound.fetch(url, { ...init, headers: [...headers] });
    };
    // A session is ended as Handrail stops, when a renewed token could no longer be stored.
    const mayRenew = init.method !== 'DELETE';
    const token = await tokenOf(this.#current(mayRenew));
    const response = await send(token);
    if (response.status !== 401 || !mayRenew) return this.#explainScope(response);
    await response.body?.cancel();
    const renewed = await tokenOf(this.#grants.renew(this.ref, token));
    const second = await send(renewed);
    if (second.status !== 401) return this.#explainScope(second);
    await second.body?.cancel();
    await tokenOf(this.#grants.lapse(this.ref, renewed, 'The server refused a token that was just issued.'));
    throw unsent('The server refused a token that was being replaced, and did not act.');
  }

  /** If an early renewal fails or is slow, the old token may still work. */
  async #current(mayRenew: boolean): Promise<Grant> {
    const { grant, now } = await this.#grants.read(this.ref);
    const isDue = mayRenew && !grant.lapsed && grant.refreshToken && (grant.renewAt ?? Infinity) <= now;
    if (!isDue) return grant;
    return withDeadline(this.#grants.renew(this.ref, grant.accessToken), EARLY_RENEWAL_WAIT_MS).catch(
      () => grant,
    );
  }

  /** Only an owner can widen a grant, so a scope that the server misses is asked for at the next sign-in. */
  async #explainScope(response: Response): Promise<Response> {
    if (response.status !== 403) return response;
    const { error, scope: wanted } = extractWWWAuthenticateParams(response);
    if (error !== 'insufficient_scope') return response;
    await response.body?.cancel();
    const remembered = this.#grants.change(this.ref, ({ grant }) => {
      const scope = computeScopeUnion(grant.scope, wanted);
      return scope && scope !== grant.scope && scope.length <= MAX_SCOPE ? { scope } : null;
    });
    await tokenOf(remembered);
    const text = 'The sign-in does not cover this. An owner can connect the server again to grant more.';
    return new Response(text, { status: 403 });
  }
}
