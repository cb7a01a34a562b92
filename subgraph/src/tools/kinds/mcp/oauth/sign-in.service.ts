import type { OAuthTokens } from '@modelcontextprotocol/client';
import { v7 } from 'uuid';
import { retryDeliveriesNow } from '../../../../actions/holds/held-action-upkeep.store.ts';
import { queueDelivery } from '../../../../actions/holds/queue-delivery.ts';
import type { Person } from '../../../../callers/person.ts';
import { ApiError, badInput } from '../../../../platform/errors.ts';
import { readName } from '../../../../platform/input.ts';
import { messageOf } from '../../../../platform/outbound/errors.ts';
import type { Platform } from '../../../../platform/platform.ts';
import { hashToken, newToken } from '../../../../platform/secrets/tokens.ts';
import { recordActivity } from '../../../../record/activity/record-activity.ts';
import type { EscalationsService } from '../../../../record/escalations/escalations.service.ts';
import type { SettingsService } from '../../../../settings/settings.service.ts';
import { listCredentials, saveCredential } from '../../../connections/connection-credential.store.ts';
import type { Dispatcher } from '../../../connections/dispatcher.ts';
import { secretsOf } from '../../../connections/secrets.ts';
import { endpointOf } from '../../../connections/shown-address.ts';
import { optionsContext, type ToolConnection } from '../../../connections/tool-connection.entity.ts';
import { findConnection } from '../../../connections/tool-connection.store.ts';
import type { DefinitionsService } from '../../../definitions/definitions.service.ts';
import { COMMAND_PREFIX } from '../command-access.ts';
import { SIGN_IN_CREDENTIAL, splitCredentials, tokenFields, type Grant, type Issuer } from './grant.ts';
import { readGrant, sealGrant, UnreadableGrantError } from './grants.ts';
import { exchangeCode, prepareSignIn, shownCode } from './issuer.ts';
import { wasTurnedAway } from './refused.ts';
import { attemptContext } from './sign-in-attempt.entity.ts';
import {
  deleteAttempt,
  failAttempt,
  lastAttemptError,
  saveAttempt,
  takeAttempt,
} from './sign-in-attempt.store.ts';
import type { McpSignIn, McpSignInInput } from './sign-in.types.ts';

export const SIGN_IN_CALLBACK = '/api/mcp-sign-in/callback';

const ATTEMPTS_A_MINUTE = 30;

/** What is kept while the owner is away at the issuer's page. */
interface Pending {
  endpoint: string;
  redirectUri: string;
  issuer: Issuer;
  verifier: string;
  scope?: string;
}

/** The query that the browser comes back with. */
export type Callback = Partial<Record<'state' | 'code' | 'iss' | 'error', string>>;

interface Parts {
  settings: SettingsService;
  escalations: EscalationsService;
  dispatcher: Dispatcher;
  definitions: DefinitionsService;
}

const hasAddress = ({ kind, destination }: ToolConnection) =>
  kind === 'MCP' && !destination.startsWith(COMMAND_PREFIX);

function typedClient({ clientId, clientSecret }: McpSignInInput) {
  const secret = clientSecret?.trim() ? readName(clientSecret, 'clientSecret', 2000) : undefined;
  if (clientId?.trim()) return { client_id: readName(clientId, 'clientId', 2000), client_secret: secret };
  if (secret) throw badInput('Give the client ID that this secret belongs to.');
  return undefined;
}

/** An owner's OAuth sign-in to an MCP server, from pressing Connect to coming back. */
export class McpSignInService {
  constructor(
    private readonly platform: Platform,
    private readonly parts: Parts,
  ) {}

  async statusOf(connection: ToolConnection): Promise<McpSignIn | null> {
    if (!hasAddress(connection)) return null;
    const { database } = this.platform;
    const problem = await lastAttemptError(database, connection.id);
    const stored = await readGrant(this.platform, database, connection.id).catch((error: unknown) => {
      if (error instanceof UnreadableGrantError) return error;
      throw error;
    });
    if (stored instanceof Error) return { state: 'LAPSED', issuer: null, problem: stored.message };
    const grant = stored?.grant;
    if (!grant) {
      // With a stored key, the likelier fault is that key, which the listing's error says.
      const needed =
        wasTurnedAway(await this.parts.definitions.listing(connection)) &&
        (await database.read((em) => listCredentials(em, connection.id))).length === 0;
      return { state: needed ? 'NEEDED' : 'NONE', issuer: null, problem };
    }
    const issuer = new URL(grant.issuer.url).host;
    return { state: grant.lapsed ? 'LAPSED' : 'CONNECTED', issuer, problem: problem ?? grant.lapsed ?? null };
  }

  /** Returns the address at which the owner signs in. Any earlier grant stays in use until they are back. */
  async begin(person: Person, id: string, input: McpSignInInput): Promise<string> {
    const { database, config, cipher, masking, outbound, rateLimits } = this.platform;
    const connection = await database.read((em) => findConnection(em, person, id));
    if (!hasAddress(connection)) throw badInput('Only an MCP server with an address can be signed in to.');
    const origin = input.origin ?? new URL(config.publicUrl).origin;
    if (!config.allowedOrigins.includes(origin)) throw badInput("origin must be one of Handrail's own.");
    const typed = typedClient(input);
    const moreScope = input.scope?.trim()
      ? readName(input.scope.replace(/[\s,]+/g, ' '), 'scope', 2000)
      : undefined;
    await rateLimits.consume('Signing in to servers', person.id, ATTEMPTS_A_MINUTE);

    const { options, credentials } = await this.parts.dispatcher.unsealed(connection.id);
    const { headers, grant } = splitCredentials(credentials);
    const server = { url: (options as { url: string }).url, headers };
    const ownClient = typed ?? (grant?.issuer.ownClient ? grant.issuer.client : undefined);
    const state = newToken();
    const redirectUri = origin + SIGN_IN_CALLBACK;
    const scope = moreScope ?? grant?.scope;
    const { address, ...prepared } = await prepareSignIn(outbound, {
      server,
      redirectUri,
      state,
      ownClient,
      scope,
    }).catch(async (error: unknown) => {
      const why = await masking.error(messageOf(error), secretsOf(server));
      throw badInput(`The sign-in could not begin. ${why}`);
    });
    const pending: Pending = { ...prepared, redirectUri, endpoint: endpointOf(server.url) };
    const sealedRequest = cipher.seal(JSON.stringify(pending), attemptContext(connection.id));
    await saveAttempt(database, hashToken(state), {
      connectionId: connection.id,
      sessionId: person.sessionId,
      sealedRequest,
    });
    return address;
  }

  /**
   * Returns the connection that the sign-in was for, whose status then says how it went, or null if this session has no
   * such sign-in under way. `personIn` gives the browser's person, as a member of a workspace.
   */
  async finish(callback: Callback, personIn: (workspaceId?: string) => Promise<Person | null>) {
    const { database, cipher, masking } = this.platform;
    const visitor = await personIn();
    const attempt =
      visitor && (await takeAttempt(database, hashToken(callback.state ?? ''), visitor.sessionId));
    if (!attempt) return null;
    const { connectionId, workspaceId } = attempt;
    const pending = JSON.parse(cipher.open(attempt.sealedRequest, attemptContext(connectionId))) as Pending;
    const person = await personIn(workspaceId);
    if (!person?.holds('OWNER')) return null;
    try {
      await this.#store(person, connectionId, pending, await this.#exchange(pending, callback));
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      await failAttempt(database, connectionId, await masking.error(error.message));
      return { connectionId, workspaceId };
    }
    await this.parts.definitions.refresh(person, connectionId);
    return { connectionId, workspaceId };
  }

  async #exchange(
    { issuer, verifier, redirectUri }: Pending,
    { code, iss, error }: Callback,
  ): Promise<OAuthTokens> {
    if (error === 'access_denied') throw badInput('The sign-in was declined.');
    if (!code) throw badInput(`The sign-in service answered ${shownCode(error ?? '')}.`);
    const proof = { authorizationCode: code, iss, codeVerifier: verifier, redirectUri };
    return exchangeCode(this.platform.outbound, issuer, proof).catch((cause: unknown) => {
      throw badInput(messageOf(cause));
    });
  }

  #store(
    person: Person,
    id: string,
    { endpoint, issuer, scope }: Pending,
    tokens: OAuthTokens,
  ): Promise<void> {
    const { cipher, queues } = this.platform;
    return this.parts.settings.change(person, async (tx) => {
      const connection = await findConnection(tx.em, person, id);
      const { url } = JSON.parse(cipher.open(connection.sealedOptions, optionsContext(id))) as {
        url?: string;
      };
      if (!url || endpointOf(url) !== endpoint)
        throw badInput("The connection's address changed during the sign-in. Press Connect again.");
      const before = await readGrant(this.platform, tx, id, true);
      const now = (await tx.now()).getTime();
      const grant: Grant = {
        id: v7(),
        issuer,
        scope: scope ?? tokens.scope,
        ...tokenFields(tokens, now, before?.grant),
      };
      await saveCredential(tx, id, SIGN_IN_CREDENTIAL, sealGrant(this.platform, id, grant));
      await deleteAttempt(tx, id);
      recordActivity(tx, person, {
        kind: 'CONNECTION_CHANGED',
        subjectId: id,
        summary: `Signed in to "${connection.name}".`,
        after: { credential: SIGN_IN_CREDENTIAL, set: true },
      });
      await this.parts.escalations.resolveKind(tx, person, 'SIGN_IN_LAPSED', (foldKey) => foldKey === id);
      for (const hold of await retryDeliveriesNow(tx, id))
        tx.afterCommit(() => void queueDelivery(queues, hold));
    });
  }
}
