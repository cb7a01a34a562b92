import { Combiner } from '../../platform/combiner.ts';
import { withDeadline } from '../../platform/deadline.ts';
import type { Platform } from '../../platform/platform.ts';
import { PushedCache } from '../../platform/pushed-cache.ts';
import { STORE_DEADLINE_MS } from '../../platform/safe-mode.ts';
import { hashToken, newToken } from '../../platform/secrets/tokens.ts';
import { findAccessTokens } from './oauth.store.ts';

const TOKEN_SHAPE = /^hra_[\w-]{43}$/;
const MAX_LOOKUP_BATCH = 10_000;

export const newAccessToken = () => `hra_${newToken()}`;

/** Says which key an OAuth access token stands for. Whether that key still counts is for its own cache to say. */
export class AccessTokens {
  readonly #cache: PushedCache<{ hash: string; keyId: string; expiresAt: Date } | null>;

  constructor({ changes, safeMode, database }: Platform) {
    // As with keys, lookups share one query at a time, so that wrong tokens cannot fill the pool.
    const lookups = new Combiner(async (_, hashes: string[]) => {
      const rows = await withDeadline(findAccessTokens(database.unguarded, hashes), STORE_DEADLINE_MS);
      const byHash = new Map(rows.map((row) => [row.hash, row]));
      return hashes.map((hash) => byHash.get(hash) ?? null);
    }, MAX_LOOKUP_BATCH);
    this.#cache = new PushedCache(changes, safeMode, (hash) => lookups.submit('tokens', hash));
  }

  async keyIdOf(token: string): Promise<string | null> {
    if (!TOKEN_SHAPE.test(token)) return null;
    const hash = hashToken(token);
    const found = await this.#cache.get(hash);
    // The cache outlives its age during an outage, and a token must not.
    if (found && found.expiresAt.getTime() > Date.now()) return found.keyId;
    this.#cache.drop(hash);
    return null;
  }
}
