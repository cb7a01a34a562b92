import { isUtf8 } from 'node:buffer';
import type { Delivery } from '../../actions/holds/delivery.ts';
import type { Relay } from '../../actions/holds/relay.ts';
import type { Masking } from '../../platform/secrets/masking.ts';
import { MASK_MARKER } from '../../platform/secrets/secret-scanner.ts';
import { knownSpans } from '../../platform/secrets/secret-shapes.ts';
import type { ConnectionKind, UnsealedConnection } from './connection-kind.ts';
import { markedSecretsOf } from './connection-values.ts';
import { secretCredentials } from './secrets.ts';

// A shorter secret would turn up in a large file by chance.
const SHORTEST_IN_BINARY = 8;

type Holder = Record<string, unknown>;

const base64 = (text: string) => Buffer.from(text).toString('base64');

function binaryKey({ type, data, blob }: Holder): string | null {
  if (typeof blob === 'string') return 'blob';
  return typeof data === 'string' && (type === 'image' || type === 'audio') ? 'data' : null;
}

/** Every base64 body, wherever it is: structured content often repeats the content blocks. */
function* binaries(value: unknown): Generator<[holder: Holder, key: string]> {
  if (typeof value !== 'object' || value === null) return;
  const holder = value as Holder;
  const key = binaryKey(holder);
  if (key && /^[A-Za-z\d+/]*={0,2}$/.test(holder[key] as string)) yield [holder, key];
  for (const child of Object.values(holder)) yield* binaries(child);
}

/** Encoded text is masked as text. True binary is untouched, or withheld whole if it holds a known secret. */
async function maskBinary(masking: Masking, encoded: string, secrets: string[]): Promise<string> {
  const bytes = Buffer.from(encoded, 'base64');
  const text = isUtf8(bytes) ? bytes.toString() : null;
  const masked = text === null ? null : await masking.text(text, secrets);
  if (masked !== null && masked !== text) return base64(masked);
  const long = secrets.filter(({ length }) => length >= SHORTEST_IN_BINARY);
  return knownSpans(encoded, long).length > 0 ? base64(MASK_MARKER) : encoded;
}

/** Base64 is set aside during the scan, since a credential's shape can occur in it by chance. */
export async function maskToolResult(masking: Masking, result: unknown, secrets: string[]): Promise<unknown> {
  const copy = structuredClone(result);
  const bodies: string[] = [];
  for (const [holder, key] of binaries(copy)) {
    const body = await maskBinary(masking, holder[key] as string, secrets);
    holder[key] = String(bodies.push(body) - 1);
  }
  const masked = await masking.json(copy, secrets);
  for (const [holder, key] of binaries(masked)) holder[key] = bodies[Number(holder[key])];
  return masked;
}

/** The secrets to mask in what a connection's server says. A credential that is a header follows the owner's marks. */
export function connectionSecrets(kind: ConnectionKind, connection: UnsealedConnection): string[] {
  const server = kind.serverOf?.(connection);
  const headers = server && 'url' in server ? server.headers : {};
  const others = Object.entries(connection.credentials).filter(([name]) => !Object.hasOwn(headers, name));
  return [
    ...(kind.credentialSecrets?.(connection) ?? secretCredentials(Object.fromEntries(others))),
    ...(server ? markedSecretsOf(server, connection.options) : []),
  ];
}

/** The same for all that a server says before it answers. */
export function maskedRelay(masking: Masking, secrets: () => string[], relay: Relay): Relay {
  const mask = async <T>(said: T) => (await maskToolResult(masking, said, secrets())) as T;
  const { progress } = relay;
  return {
    ...relay,
    progress: progress && (async (update) => progress(await mask(update))),
    log: async (message) => relay.log(await mask(message)),
    ask: async (questions, signal) => relay.ask(await mask(questions), signal),
  };
}

/** Every answer of every kind passes through here before it is stored or shown. */
export async function maskDelivery(
  masking: Masking,
  kind: ConnectionKind,
  connection: UnsealedConnection,
  delivery: Delivery,
): Promise<Delivery> {
  const secrets = connectionSecrets(kind, connection);
  const masked = { ...delivery };
  if ('result' in masked) {
    // Only a listed tool answers in MCP's format, where `blob` and `data` are known to hold files.
    masked.result = await (kind.listTools
      ? maskToolResult(masking, masked.result, secrets)
      : masking.json(masked.result, secrets));
  }
  if ('error' in masked) masked.error = await masking.error(masked.error, secrets);
  return masked;
}
