import { HandrailError, messageOf } from './errors.ts';

const DEFAULT_URL = 'http://127.0.0.1:4000';
const MAX_REQUEST_BYTES = 15 * 1024 * 1024;

export const DEFAULT_TIMEOUT_MS = 10_000;

/** As long as Handrail gives an MCP server to start, list its tools and answer. */
export const PERFORM_MS = 200_000;

export interface TransportOptions {
  /** Where Handrail is. The default is `HANDRAIL_URL`, or else http://127.0.0.1:4000. */
  url?: string;
  /** An agent key or a service key. The default is `HANDRAIL_KEY`. */
  key?: string;
  /** How long to wait for an answer. The default is 10 seconds. */
  timeoutMs?: number;
}

/** The HTTP address of one of Handrail's routes, such as `/graphql`. It keeps a proxy's path prefix. */
export function routeUrl(route: string, typed = process.env.HANDRAIL_URL): URL {
  const url = URL.parse(typed?.trim() || DEFAULT_URL);
  if (!url || !/^(http|ws)s?:$/.test(url.protocol))
    throw new HandrailError('BAD_USER_INPUT', 'HANDRAIL_URL, or `url`, must begin with http:// or https://.');
  url.protocol = url.protocol.replace('ws', 'http');
  url.pathname = url.pathname.replace(/(\/graphql)?\/*$/, route);
  url.hash = '';
  return url;
}

/** The `Authorization` header for a key. No error quotes the key. */
export function bearer(typed = process.env.HANDRAIL_KEY): string {
  const key = typed?.trim().replace(/^bearer\s+/i, '');
  if (!key) throw new HandrailError('UNAUTHENTICATED', 'Set HANDRAIL_KEY to a key that an owner has issued.');
  if (!/^[\w-]+$/.test(key))
    throw new HandrailError(
      'UNAUTHENTICATED',
      'HANDRAIL_KEY must hold only the key, with no quotes or spaces.',
    );
  return `Bearer ${key}`;
}

/** Handrail closes a connection that sends too much, which on a socket would fail every other call too. Returns the size. */
export function assertSendable(variables: unknown): number {
  let bytes: number;
  try {
    bytes = Buffer.byteLength(JSON.stringify(variables ?? {}));
  } catch (error) {
    throw new HandrailError('BAD_USER_INPUT', messageOf(error));
  }
  if (bytes > MAX_REQUEST_BYTES)
    throw new HandrailError(
      'BAD_USER_INPUT',
      `The request is ${bytes} bytes. A payload has a limit of 8 MiB.`,
    );
  return bytes;
}
