import { betterAuth, type BetterAuthOptions } from 'better-auth';
import type { Platform } from '../../platform/platform.ts';
import { USER_TABLE } from '../../callers/user.store.ts';

export const MIN_PASSWORD = 8;
export const MAX_PASSWORD = 128;

export function authOptions({ config, database, installationSecret, log }: Platform) {
  const announceSignOut = ({ userId }: { userId: string }) =>
    database.transaction(async (tx) => tx.publish({ topic: 'ACCESS', workspaceId: null, ids: [userId] }));

  return {
    database: database.pool,
    secret: installationSecret,
    baseURL: config.publicUrl,
    trustedOrigins: config.allowedOrigins,
    telemetry: { enabled: false },
    logger: { log: (level, message) => log[level](message) },
    emailAndPassword: {
      enabled: true,
      disableSignUp: true,
      minPasswordLength: MIN_PASSWORD,
      maxPasswordLength: MAX_PASSWORD,
    },
    // better-auth's limiter counts by a header that the caller chooses, so the sign-in route has its own.
    rateLimit: { enabled: false },
    // The origin check is set explicitly, because better-auth's default for it depends on NODE_ENV.
    advanced: {
      cookiePrefix: config.cookiePrefix,
      disableOriginCheck: false,
      // Handrail's migrations make the tables, and a test compares them with what better-auth expects.
      database: { validateSchema: false },
    },
    user: { modelName: USER_TABLE },
    session: {
      modelName: 'auth_session',
      additionalFields: { isSingleSignOn: { type: 'boolean', defaultValue: false, input: false } },
    },
    account: { modelName: 'auth_account', encryptOAuthTokens: true },
    verification: { modelName: 'auth_verification' },
    databaseHooks: {
      session: {
        delete: { after: announceSignOut },
        update: {
          // Using a session extends it, except one from single sign-on: the provider must vouch for the person again.
          async before(changes, request) {
            const session = request?.context.session?.session;
            return { data: session?.isSingleSignOn ? { ...changes, expiresAt: session.expiresAt } : changes };
          },
        },
      },
    },
  } satisfies BetterAuthOptions;
}

/** better-auth checks passwords and keeps sessions. Accounts are made by `accounts.ts` alone. */
export function createAuth(platform: Platform) {
  let made: ReturnType<typeof betterAuth<ReturnType<typeof authOptions>>> | undefined;
  // A process that runs only workers never needs it.
  const auth = () => (made ??= betterAuth(authOptions(platform)));
  return {
    handle: (request: Request) => auth().handler(request),
    sessionOf: (cookie: string, query?: { disableRefresh: true }) =>
      auth().api.getSession({ headers: new Headers({ cookie }), query }),
  };
}

export type Auth = ReturnType<typeof createAuth>;
