import { v7 } from 'uuid';
import { recordActivity } from '../../record/activity/record-activity.ts';
import { Combiner } from '../../platform/combiner.ts';
import type { Transaction } from '../../platform/database/transaction.ts';
import { withDeadline } from '../../platform/deadline.ts';
import { badInput, notFound } from '../../platform/errors.ts';
import { isUuid, readName, readOptionalName } from '../../platform/input.ts';
import type { Platform } from '../../platform/platform.ts';
import { PushedCache } from '../../platform/pushed-cache.ts';
import { STORE_DEADLINE_MS } from '../../platform/safe-mode.ts';
import { hashToken, newToken } from '../../platform/secrets/tokens.ts';
import type { SettingsService } from '../../settings/settings.service.ts';
import type { KeyScope, Machine } from '../../callers/caller.ts';
import { GateKey, oauthHash, type IssuedKey } from './gate-key.entity.ts';
import { AccessTokens } from '../oauth/access-tokens.ts';
import { revokeKey } from './key-revocation.ts';
import { RequestLimit } from './request-limit.ts';
import type { Person } from '../../callers/person.ts';
import { assertStillHolds } from '../../callers/still-holds.ts';
import { idsOfKeysIssuedBy } from '../../record/activity/activity.store.ts';
import { ensureAgent } from '../../settings/gated-agent.store.ts';
import { claimKey, findKeysByHash, unclaimedHash } from './gate-key.store.ts';

const KEY_SHAPE = /^hr_[\w-]{43}$/;

const MAX_LOOKUP_BATCH = 10_000;

interface KeyTerms {
  label: string;
  scope: KeyScope;
  agentId?: string | null;
}

const newKey = () => `hr_${newToken()}`;

export class KeysService {
  readonly requests: RequestLimit;
  readonly #cache: PushedCache<Machine | null>;
  readonly #accessTokens: AccessTokens;

  constructor(
    private readonly platform: Platform,
    settings: SettingsService,
  ) {
    const { changes, safeMode } = platform;
    this.requests = new RequestLimit(platform.config.keyRequestsPerMinute);
    this.#accessTokens = new AccessTokens(platform);
    // Lookups share one query at a time, so a flood of wrong keys cannot fill the pool and start safe mode.
    const lookups = new Combiner((_, hashes: string[]) => this.#lookUp(hashes), MAX_LOOKUP_BATCH);
    this.#cache = new PushedCache(changes, safeMode, async (hash) => {
      const machine = await lookups.submit('keys', hash);
      // The settings are loaded with the key, so that its asks can still be judged if an outage begins.
      if (machine) settings.warm(machine.workspaceId);
      return machine;
    });
    changes.listen(null, ({ topic, ids = [] }) => {
      if (topic === 'ACCESS') for (const hash of ids) this.#cache.drop(hash);
    });
  }

  /** Takes a key, or an OAuth access token that stands for one. */
  async identify(key: string): Promise<Machine | null> {
    const hash = KEY_SHAPE.test(key) ? hashToken(key) : await this.#hashBehindToken(key);
    if (hash === null) return null;
    const machine = await this.#cache.get(hash);
    // A wrong key is not cached, so that wrong keys cannot push valid ones out of the cache.
    if (!machine) this.#cache.drop(hash);
    return machine;
  }

  async #hashBehindToken(token: string): Promise<string | null> {
    const keyId = await this.#accessTokens.keyIdOf(token);
    return keyId && oauthHash(keyId);
  }

  async #lookUp(hashes: string[]): Promise<(Machine | null)[]> {
    const query = findKeysByHash(this.platform.database.unguarded, hashes);
    // A query that hangs must not hold up the one that would end safe mode.
    const rows = await withDeadline(query, STORE_DEADLINE_MS);
    const byHash = new Map(rows.map(({ hash, ...machine }) => [hash, machine]));
    return hashes.map((hash) => byHash.get(hash) ?? null);
  }

  async list(person: Person, agentId?: string | null, issuedById?: string | null): Promise<GateKey[]> {
    const { workspaceId } = person;
    const issuer = readOptionalName(issuedById, 'issuedById');
    const where = {
      workspaceId,
      ...(agentId && { agentId: readName(agentId, 'agentId') }),
      ...(issuer && { id: await idsOfKeysIssuedBy(this.platform.database, workspaceId, issuer) }),
    };
    return this.platform.database.read((em) => em.find(GateKey, where, { orderBy: { id: 'desc' } }));
  }

  issue(person: Person, input: KeyTerms): Promise<IssuedKey> {
    const key = newKey();
    return this.platform.database.transaction(async (tx) => ({
      id: await this.#insert(tx, person, input, hashToken(key)),
      key,
    }));
  }

  /** Issues an agent key that has no value of its own. An OAuth client's tokens stand for it. */
  issueForClient(tx: Transaction, person: Person, label: string, agentId: string): Promise<string> {
    const id = v7();
    return this.#insert(tx, person, { label, scope: 'AGENT', agentId }, oauthHash(id), id);
  }

  /** Issues a key that has no value until someone claims it, with the secret whose hash is `challenge`. */
  async reserve(tx: Transaction, person: Person, input: KeyTerms, challenge: string): Promise<string> {
    const hash = unclaimedHash(challenge);
    await tx.lock(hash);
    if (await tx.em.count(GateKey, { hash }))
      throw badInput('This link has already been confirmed. For another, run the command again.');
    return this.#insert(tx, person, input, hash);
  }

  /** Gives a reserved key its value, once. Null if none is reserved for this secret. */
  async claim(secret: string): Promise<string | null> {
    const key = newKey();
    return (await claimKey(this.platform.database, hashToken(secret), hashToken(key))) ? key : null;
  }

  async #insert(tx: Transaction, person: Person, input: KeyTerms, hash: string, id = v7()): Promise<string> {
    const { workspaceId } = person;
    const { scope } = input;
    const label = await this.platform.masking.text(readName(input.label, 'label'));
    const agentId = readOptionalName(input.agentId, 'agentId');
    if (scope === 'AGENT' && agentId === null)
      throw badInput('An AGENT key needs the agentId that it speaks for.');
    if (scope !== 'AGENT' && agentId !== null)
      throw badInput(`A ${scope} key has no agent. Leave agentId out.`);
    if (agentId !== null) await ensureAgent(tx, workspaceId, agentId);
    await assertStillHolds(tx, person, 'OWNER');
    tx.insert(GateKey, { id, workspaceId, label, scope, agentId, hash });
    const summary = `Issued the key "${label}".`;
    recordActivity(tx, person, {
      kind: 'KEY_ISSUED',
      subjectId: id,
      summary,
      after: { label, scope, agentId },
    });
    tx.publish({ topic: 'ACCESS', workspaceId });
    return id;
  }

  /** Ends a key at its holder's request. */
  giveUp({ workspaceId, id }: Machine): Promise<void> {
    return this.platform.database.transaction(async (tx) => {
      const key = await tx.em.findOne(GateKey, { workspaceId, id });
      if (key) revokeKey(tx, null, key);
    });
  }

  revoke(person: Person, id: string): Promise<boolean> {
    const { workspaceId } = person;
    return this.platform.database.transaction(async (tx) => {
      await assertStillHolds(tx, person, 'OWNER');
      const key = isUuid(id) && (await tx.em.findOne(GateKey, { workspaceId, id }));
      if (!key) throw notFound('key');
      revokeKey(tx, person, key);
      return true;
    });
  }
}
