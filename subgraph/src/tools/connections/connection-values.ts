import { badInput, notFound } from '../../platform/errors.ts';
import { looksSecret, secretParts } from '../../platform/secrets/looks-secret.ts';
import { secretsOf, type Server } from './secrets.ts';

export const PLACES = ['HEADER', 'QUERY', 'ENVIRONMENT'] as const;

/** Something that a connection hands to its server under a name. */
export interface NamedValue {
  place: (typeof PLACES)[number];
  name: string;
  value: string;
}

/**
 * An owner's statement that a value is secret or not. "Secret" holds for whatever is sent under that name. "Not secret" holds only for
 * `plainValue`, so that a key which later takes its place is hidden again.
 */
export interface Mark extends Omit<NamedValue, 'value'> {
  plainValue: string | null;
}

/** The stored options of any kind of connection. */
export interface Marked {
  marks?: Mark[];
}

const SETTING_NAME =
  /(?:^|[-_.])(?:version|user-agent|region|project|team|tenant|org|organi[sz]ation|workspace|env|environment|stage|locale|lang|language|format|mode|channel|source|toolsets|tools|features|read[-_]?only)(?:[-_.]?(?:id|name|ref))?$/i;
const SECRET_WORD = /key|token|secret|pass|pwd|auth|credential|cookie|session|sig/i;

const isSameSlot = (a: Omit<NamedValue, 'value'>, b: Omit<NamedValue, 'value'>): boolean =>
  a.place === b.place &&
  (a.place === 'HEADER' ? a.name.toLowerCase() === b.name.toLowerCase() : a.name === b.name);

/** Null for a part of a query that is not plainly `name=value`, since all of it may then be a key. */
export function queryValue(part: string): NamedValue | null {
  const [name = '', value = ''] = [...new URLSearchParams(part)][0] ?? [];
  const isNamed = /^[\w.$[\]-]{1,32}$/.test(name) && /[^=]/.test(value) && !looksSecret('', name);
  return isNamed ? { place: 'QUERY', name, value } : null;
}

export function valuesOf(server: Server): NamedValue[] {
  const at = (place: NamedValue['place'], values: Record<string, string>) =>
    Object.entries(values).map(([name, value]) => ({ place, name, value }));
  if (!('url' in server)) return at('ENVIRONMENT', server.env);
  const query = new URL(server.url).search.slice(1).split('&');
  return [...at('HEADER', server.headers), ...query.flatMap((part) => queryValue(part) ?? [])];
}

/** True for secret, false for not secret, and null if no mark applies. */
export function markOn(named: NamedValue, marks: Mark[] = []): boolean | null {
  const mark = marks.find((candidate) => isSameSlot(candidate, named));
  if (mark?.plainValue === null) return true;
  return mark?.plainValue === named.value ? false : null;
}

/** A weak password looks like any word, so an unmarked value is shown only if its name too says "setting". */
export function isShown(named: NamedValue, marks?: Mark[]): boolean {
  const secret = markOn(named, marks);
  if (secret !== null) return !secret;
  const { place, name, value } = named;
  return (
    place !== 'ENVIRONMENT' && SETTING_NAME.test(name) && !SECRET_WORD.test(name) && !looksSecret(name, value)
  );
}

export interface MarkRequest extends Omit<NamedValue, 'value'> {
  secret: boolean;
  value?: string | null;
}

/** Only someone who knows a hidden value can unhide it. Otherwise marking would read a credential back. */
export function marksWith(request: MarkRequest, values: NamedValue[], marks: Mark[] = []): Mark[] {
  const candidates = values.filter((named) => isSameSlot(named, request));
  if (candidates.length === 0) throw notFound('connection value');
  const { place, name, secret } = request;
  const known = candidates.find((named) => isShown(named, marks) || named.value === request.value?.trim());
  if (!secret && !known)
    throw badInput(`To mark ${name} as not secret, type its value exactly as it is stored.`);
  const others = marks.filter((mark) => !isSameSlot(mark, request));
  return [...others, { place, name, plainValue: secret ? null : known!.value }];
}

/** The secrets to mask in a server's answers, with the owner's marks applied. */
export function markedSecretsOf(server: Server, { marks = [] }: Marked): string[] {
  const values = marks.length > 0 ? valuesOf(server) : [];
  const marked = (secret: boolean) =>
    values
      .filter((named) => markOn(named, marks) === secret)
      .flatMap(({ name, value }) => [...formsOf(value), ...secretParts(name, value)]);
  const plain = marked(false);
  return [...secretsOf(server).filter((secret) => !plain.includes(secret)), ...marked(true)];
}

/** A server may repeat a header's value without its scheme, such as `Bearer`. */
export const formsOf = (value: string): string[] => [value, value.replace(/^(?:bearer|basic|token) +/i, '')];
