import { isSecretSegment, looksSecret, secretParts } from '../../platform/secrets/looks-secret.ts';
import { passwordPlaces } from '../../platform/secrets/password-shapes.ts';
import { isStock, isTemplate } from '../../platform/secrets/placeholders.ts';

export interface HttpServer {
  url: string;
  headers: Record<string, string>;
}

/** What a connection talks to: an address, or a command that Handrail starts. */
export type Server = HttpServer | { args: string[]; env: Record<string, string> };

type Setting = [name: string, value: string];

/** The address without what may be secret in it, since agents can read a hold's destination. */
export function publicAddress(address: string): string {
  const { origin, pathname } = new URL(address);
  return origin + pathname.replace(/[^/]+/g, (segment) => (isSecretSegment(segment) ? '…' : segment));
}

/** An argument is named by what comes before its `=`, or by the flag before it. */
const namedArguments = (args: string[]): Setting[] =>
  args.map((word, index) => {
    const [, name, value] = /^(-[\w-]+|[A-Z][A-Z\d_]*)=(.*)$/s.exec(word) ?? [];
    if (name) return [name, value!];
    const before = args[index - 1] ?? '';
    return [/^(?:-[\w-]+|[A-Z_]+)$/.test(before) && !word.startsWith('--') ? before : '', word];
  });

const settingsOf = (server: Server): Setting[] =>
  'url' in server
    ? [['', server.url], ...Object.entries(server.headers)]
    : [...Object.entries(server.env), ...namedArguments(server.args)];

/** Masking a short word, a small number or a stock password would spoil every result that mentions it. */
function isDistinctive(secret: string): boolean {
  if (isTemplate(secret) || (/^[a-z]+$/i.test(secret) && isStock(secret))) return false;
  return secret.length >= (/^(?:\p{L}+|[\d.]+)$/u.test(secret) ? 8 : 6);
}

/** The secrets to mask in a server's answers. A word that is also a user's or a database's name is left out. */
export function secretsOf(server: Server): string[] {
  const settings = settingsOf(server).map(([name, value]) => ({ value, parts: secretParts(name, value) }));
  const names = settings.flatMap(({ value, parts }) =>
    parts.length === 0 ? [value] : passwordPlaces(value).map(({ user }) => user ?? ''),
  );
  const isName = (part: string) => /^[a-z_-]+$/i.test(part) && names.includes(part);
  return settings.flatMap(({ parts }) => parts).filter((part) => isDistinctive(part) && !isName(part));
}

/** The saved credentials to mask. Some mail services take a token as the user name, and only that kind is secret. */
export const secretCredentials = (credentials: Record<string, string | undefined>): string[] =>
  Object.entries(credentials).flatMap(([name, value = '']) =>
    isDistinctive(value) && (name !== 'username' || looksSecret('', value)) ? [value] : [],
  );
