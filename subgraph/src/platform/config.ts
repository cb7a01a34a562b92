import { z } from 'zod';
import { StartupError } from './errors.ts';
import { DEFAULT_INTERVALS } from './intervals.ts';
import { readTraceDestination } from './tracing/destination.ts';

const KEY_HELP = 'must be 32 bytes in base64; make one with: openssl rand -base64 32';

const key = z
  .string({ error: `is not set. It ${KEY_HELP}` })
  .trim()
  .regex(/^[\w+/-]{43}=?$/, KEY_HELP)
  .transform((text) => Buffer.from(text, 'base64'));

const oneOf = <const T extends string>(...choices: T[]) =>
  z
    .string()
    .toLowerCase()
    .pipe(z.enum(choices, `must be one of: ${choices.join(', ')}`));

const URL_HELP = 'is not a valid URL. Percent-encode its password: / is %2F, # is %23, ? is %3F and % is %25';

/** A connection URL is checked here, because the driver's own error would quote it, password included. */
const url = (protocol: RegExp, example: string, isReadable: (text: string) => boolean) =>
  z
    .string({ error: 'is not set' })
    .refine((text) => protocol.test(text), { error: `must look like ${example}`, abort: true })
    .refine(isReadable, URL_HELP);

/** pg also takes a user with no host, for a Unix socket. */
const isPostgresUrl = (text: string) => URL.canParse(text) || URL.canParse(text.replace('@/', '@localhost/'));

function isRedisUrl(text: string): boolean {
  try {
    const { username, password, pathname, hash } = new URL(text);
    decodeURIComponent(`${username}:${password}`);
    // An unescaped password that begins with digits can parse as a port and a path, which leaves its `@` after the
    // host.
    return !(pathname + hash).includes('@');
  } catch {
    return false;
  }
}

function count(least: number) {
  const help = `must be a whole number, ${least} or more, in plain digits`;
  return z.string().regex(/^\d+$/, help).transform(Number).pipe(z.number().min(least, help));
}

const PORT_HELP = 'must be a number from 1 to 65535';

const variables = z.object({
  PORT: z.coerce.number(PORT_HELP).int(PORT_HELP).min(1, PORT_HELP).max(65_535, PORT_HELP).default(4000),
  HOST: z.string().default('127.0.0.1'),
  DATABASE_URL: url(/^postgres(ql)?:\/\//, 'postgres://user:password@host:5432/database', isPostgresUrl),
  REDIS_URL: url(/^rediss?:\/\//, 'redis://host:6379', isRedisUrl).optional(),
  HANDRAIL_PUBLIC_URL: z
    .url({ protocol: /^https?$/, error: 'must look like https://handrail.example.com' })
    .optional(),
  HANDRAIL_ENCRYPTION_KEY: key,
  HANDRAIL_ENCRYPTION_KEYS_EXTRA: z
    .string()
    .transform((list) => list.split(/[\s,]+/).filter(Boolean))
    .pipe(z.array(key))
    .default([]),
  HANDRAIL_OWNER_EMAIL: z.string().optional(),
  HANDRAIL_OWNER_PASSWORD: z.string().optional(),
  HANDRAIL_ALLOW_PRIVATE_TARGETS: oneOf('true', 'false', 'loopback').default('false'),
  HANDRAIL_KEY_REQUESTS_PER_MINUTE: count(1).default(600_000),
  HANDRAIL_AGENT_QUOTA_MIB: count(1).default(256),
  HANDRAIL_PROXY_HOPS: count(0).default(0),
  HANDRAIL_SMTP_URL: z
    .url({
      protocol: /^smtps?$/,
      hostname: /./,
      error: 'must look like smtps://user:password@mail.example.com:465',
    })
    .optional(),
  HANDRAIL_SMTP_FROM: z.string().includes('@', 'must look like handrail@example.com').optional(),
  HANDRAIL_OIDC_ISSUER: z
    .url({ protocol: /^https?$/, error: 'must look like https://id.example.com' })
    .optional(),
  HANDRAIL_OIDC_CLIENT_ID: z.string().optional(),
  HANDRAIL_OIDC_CLIENT_SECRET: z.string().optional(),
  HANDRAIL_OIDC_NAME: z.string().default('SSO'),
  HANDRAIL_COOKIE_LABEL: z
    .string()
    .regex(/^[\w-]{1,40}$/, 'must be up to 40 letters, digits, hyphens or underscores')
    .optional(),
  HANDRAIL_MCP_CONFIG: z.string().optional(),
  HANDRAIL_METRICS_TOKEN: z.string().optional(),
  HANDRAIL_LOG_LEVEL: oneOf('debug', 'info', 'warn', 'error', 'silent').default('info'),
});

const PRIVATE_TARGETS = { true: 'all', loopback: 'loopback', false: 'none' } as const;

function originsOf(publicUrl: URL): string[] {
  const twin = new URL(publicUrl);
  if (publicUrl.hostname === '127.0.0.1') twin.hostname = 'localhost';
  else if (publicUrl.hostname === 'localhost') twin.hostname = '127.0.0.1';
  return [...new Set([publicUrl.origin, twin.origin])];
}

function read<Values>(schema: z.ZodType<Values>, env: NodeJS.ProcessEnv): Values {
  const trimmed = Object.entries(env).map(([name, value]) => [name, value?.trim() || undefined]);
  const parsed = schema.safeParse(Object.fromEntries(trimmed));
  if (!parsed.success) {
    const problems = parsed.error.issues.map((issue) => `${String(issue.path[0])} ${issue.message}`);
    throw new StartupError(problems.join('; '));
  }
  return parsed.data;
}

export const loadDatabaseUrl = (env: NodeJS.ProcessEnv): string =>
  read(variables.pick({ DATABASE_URL: true }), env).DATABASE_URL;

export function loadEncryptionKeys(env: NodeJS.ProcessEnv): Buffer[] {
  const set = read(
    variables.pick({ HANDRAIL_ENCRYPTION_KEY: true, HANDRAIL_ENCRYPTION_KEYS_EXTRA: true }),
    env,
  );
  return [set.HANDRAIL_ENCRYPTION_KEY, ...set.HANDRAIL_ENCRYPTION_KEYS_EXTRA];
}

/** Reads a group of settings that must be set together or not at all. */
function together<Key extends string>(names: string, values: Record<Key, string | undefined>) {
  const given = Object.values(values).filter(Boolean).length;
  if (given === Object.keys(values).length) return values as Record<Key, string>;
  if (given > 0) throw new StartupError(`Set ${names} together, or none of them.`);
  return undefined;
}

export function loadConfig(env: NodeJS.ProcessEnv) {
  const set = read(variables, env);
  const [email, password] = [set.HANDRAIL_OWNER_EMAIL, set.HANDRAIL_OWNER_PASSWORD];
  if (Boolean(email) !== Boolean(password)) {
    throw new StartupError('Set both HANDRAIL_OWNER_EMAIL and HANDRAIL_OWNER_PASSWORD, or neither.');
  }
  const publicUrl = new URL(set.HANDRAIL_PUBLIC_URL ?? `http://127.0.0.1:${set.PORT}`);
  if (publicUrl.pathname !== '/') {
    throw new StartupError('HANDRAIL_PUBLIC_URL cannot have a path: give Handrail a host name of its own.');
  }
  const oidc = together('HANDRAIL_OIDC_ISSUER, HANDRAIL_OIDC_CLIENT_ID and HANDRAIL_OIDC_CLIENT_SECRET', {
    issuer: set.HANDRAIL_OIDC_ISSUER,
    clientId: set.HANDRAIL_OIDC_CLIENT_ID,
    clientSecret: set.HANDRAIL_OIDC_CLIENT_SECRET,
  });
  return {
    port: set.PORT,
    host: set.HOST,
    publicUrl: publicUrl.origin,
    allowedOrigins: originsOf(publicUrl),
    databaseUrl: set.DATABASE_URL,
    /** Found out at the start, by `startProvenServices`. */
    behindPooler: false,
    redisUrl: set.REDIS_URL,
    encryptionKeys: loadEncryptionKeys(env),
    firstOwner: email && password ? { email, password } : undefined,
    privateTargets: PRIVATE_TARGETS[set.HANDRAIL_ALLOW_PRIVATE_TARGETS],
    keyRequestsPerMinute: set.HANDRAIL_KEY_REQUESTS_PER_MINUTE,
    agentQuotaBytes: set.HANDRAIL_AGENT_QUOTA_MIB * 2 ** 20,
    proxyHops: set.HANDRAIL_PROXY_HOPS,
    smtp: together('HANDRAIL_SMTP_URL and HANDRAIL_SMTP_FROM', {
      url: set.HANDRAIL_SMTP_URL,
      from: set.HANDRAIL_SMTP_FROM,
    }),
    oidc: oidc && { ...oidc, name: set.HANDRAIL_OIDC_NAME },
    // The SDK's verifyHumanActor passes on only the cookies whose names begin with "handrail.".
    cookiePrefix: set.HANDRAIL_COOKIE_LABEL ? `handrail.${set.HANDRAIL_COOKIE_LABEL}` : 'handrail',
    mcpFile: set.HANDRAIL_MCP_CONFIG ? { path: set.HANDRAIL_MCP_CONFIG, variables: env } : undefined,
    metricsToken: set.HANDRAIL_METRICS_TOKEN,
    traces: readTraceDestination(env),
    logLevel: set.HANDRAIL_LOG_LEVEL,
    intervals: DEFAULT_INTERVALS,
  };
}

export type Config = ReturnType<typeof loadConfig>;
