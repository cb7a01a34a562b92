import { setTimeout as sleep } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import { v7 } from 'uuid';
import type { Queryable } from '../../../../platform/database/sql.ts';
import type { Transaction } from '../../../../platform/database/transaction.ts';
import type { Platform } from '../../../../platform/platform.ts';
import { raiseEscalations } from '../../../../record/escalations/escalations.service.ts';
import { readCredential, replaceCredentialValue } from '../../../connections/connection-credential.store.ts';
import { credentialContext } from '../../../connections/tool-connection.entity.ts';
import { secretsOfGrant, SIGN_IN_CREDENTIAL, tokenFields, type Grant } from './grant.ts';
import { ISSUER_TIMEOUT_MS, refreshTokens, TokenRefusedError } from './issuer.ts';

const LEASE_MS = 3 * ISSUER_TIMEOUT_MS;
const WAIT_FOR_OTHER_MS = 8000;
const SAVE_TRIES = 60;

class GrantGoneError extends Error {}
export class UnreadableGrantError extends Error {}

/** One sign-in to one connection. */
export interface GrantRef {
  connectionId: string;
  grantId: string;
}

export async function readGrant({ cipher }: Platform, database: Queryable, id: string, lock = false) {
  const row = await readCredential(database, id, SIGN_IN_CREDENTIAL, lock);
  if (!row) return null;
  const { sealedValue, now, ...connection } = row;
  try {
    const grant = JSON.parse(cipher.open(sealedValue, credentialContext(id, SIGN_IN_CREDENTIAL))) as Grant;
    return { ...connection, grant, now: now.getTime() };
  } catch {
    throw new UnreadableGrantError('Its tokens cannot be decrypted. Disconnect it, and connect again.');
  }
}

export const sealGrant = ({ cipher }: Platform, connectionId: string, grant: Grant): string =>
  cipher.seal(JSON.stringify(grant), credentialContext(connectionId, SIGN_IN_CREDENTIAL));

type Stored = NonNullable<Awaited<ReturnType<typeof readGrant>>>;

/**
 * Keeps grants fresh. Many issuers end a grant whose refresh token is spent twice, so a process first takes a lease.
 * No lock or database connection is held while the issuer answers, and the settings are never touched.
 */
export class Grants {
  readonly #renewing = new Map<string, Promise<Grant>>();
  /** By connection. A call's own copy of its credentials lacks the tokens that came during it. */
  readonly #secrets = new LRUCache<string, string[]>({ max: 10_000 });

  constructor(private readonly platform: Platform) {}

  secretsSeen(connectionId: string): string[] {
    return this.#secrets.get(connectionId) ?? [];
  }

  async read(ref: GrantRef): Promise<Stored> {
    return this.#noted(ref, await readGrant(this.platform, this.platform.database, ref.connectionId));
  }

  /** Resolves to the grant once it has another access token than `stale`, or has lapsed. */
  renew(ref: GrantRef, stale: string): Promise<Grant> {
    const key = `${ref.grantId} ${stale}`;
    const renewal =
      this.#renewing.get(key) ?? this.#renew(ref, stale).finally(() => this.#renewing.delete(key));
    this.#renewing.set(key, renewal);
    return renewal;
  }

  /** Ends the grant, unless the refused token has been replaced or is about to be. */
  lapse(ref: GrantRef, refused: string, why: string): Promise<Grant> {
    return this.change(ref, ({ grant }) =>
      grant.accessToken === refused && !grant.lease ? { lapsed: why } : null,
    );
  }

  change(ref: GrantRef, decide: (stored: Stored) => Partial<Grant> | null): Promise<Grant> {
    return this.platform.database.transaction(async (tx) => {
      const stored = this.#noted(ref, await readGrant(this.platform, tx, ref.connectionId, true));
      const changes = decide(stored);
      if (!changes) return stored.grant;
      const grant = { ...stored.grant, ...changes };
      const sealed = sealGrant(this.platform, ref.connectionId, grant);
      await replaceCredentialValue(tx, ref.connectionId, SIGN_IN_CREDENTIAL, sealed);
      if (grant.lapsed && !stored.grant.lapsed) await escalate(this.platform, tx, ref, stored);
      return this.#noted(ref, { ...stored, grant }).grant;
    });
  }

  #noted({ connectionId, grantId }: GrantRef, stored: Stored | null): Stored {
    if (stored?.grant.id !== grantId)
      throw new GrantGoneError('An owner has just changed or removed the sign-in.');
    // Reads can finish out of order, so what an earlier one saw is kept too.
    const current = secretsOfGrant(stored.grant);
    const secrets = new Set([...current, ...this.secretsSeen(connectionId)]);
    this.#secrets.set(connectionId, [...secrets].slice(0, current.length + 4));
    return stored;
  }

  async #renew(ref: GrantRef, stale: string): Promise<Grant> {
    const leaseId = v7();
    const isSettled = ({ accessToken, lapsed }: Grant) => accessToken !== stale || lapsed !== undefined;
    for (const began = performance.now(); performance.now() - began < WAIT_FOR_OTHER_MS; await sleep(100)) {
      const grant = await this.change(ref, ({ grant: stored, now }) => {
        if (isSettled(stored) || (stored.lease && stored.lease.until > now)) return null;
        if (!stored.refreshToken)
          return { lapsed: 'Its token has run out, and the server gave no way to renew it.' };
        return { lease: { id: leaseId, until: now + LEASE_MS } };
      });
      if (isSettled(grant)) return grant;
      if (grant.lease?.id === leaseId) return this.#refresh(ref, grant);
    }
    throw new Error('Another Handrail process is still renewing the token.');
  }

  async #refresh(ref: GrantRef, { issuer, refreshToken, lease }: Grant): Promise<Grant> {
    const tokens = await refreshTokens(this.platform.outbound, issuer, refreshToken!).catch(
      (error: Error) => error,
    );
    const outcome = ({ grant, now }: Stored): Partial<Grant> | null => {
      if (tokens instanceof Error) {
        const lapsed = tokens instanceof TokenRefusedError ? tokens.message : undefined;
        return grant.lease?.id === lease!.id ? { lease: undefined, lapsed } : null;
      }
      if (grant.refreshToken !== refreshToken) return null;
      return { ...tokenFields(tokens, now, grant), lease: undefined };
    };
    // Only this process knows the new refresh token, so it waits out a short outage to store it.
    for (let tries = 1; ; tries++) {
      const grant = await this.change(ref, outcome).catch((error: unknown) => {
        if (error instanceof GrantGoneError || tries === SAVE_TRIES) throw error;
        return sleep(500, undefined, { ref: false });
      });
      if (grant && tokens instanceof Error && !grant.lapsed) throw tokens;
      if (grant) return grant;
    }
  }
}

async function escalate(
  platform: Platform,
  tx: Transaction,
  { connectionId }: GrantRef,
  { workspaceId, connectionName }: Stored,
) {
  const summary = `The sign-in to "${connectionName}" has lapsed. Approved actions wait until an owner connects it again.`;
  const about = { workspaceId, agentId: null, tool: null, foldKey: connectionId, summary };
  await raiseEscalations(platform, tx, [{ ...about, kind: 'SIGN_IN_LAPSED' }]);
}
