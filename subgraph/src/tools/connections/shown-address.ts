import { badInput } from '../../platform/errors.ts';
import { readName } from '../../platform/input.ts';
import { urlProblem } from '../../platform/outbound/index.ts';
import { MASK_MARKER } from '../../platform/secrets/secret-scanner.ts';
import { isShown, queryValue, type Mark } from './connection-values.ts';

/** Stands for what is stored and not shown. Sent back in its place, it keeps that. */
export const HIDDEN = '…';

export interface StoredAddress {
  url: string;
  /** The same without its query, and without what may be secret in its path. */
  destination: string;
  marks?: Mark[];
}

const queryParts = (url: string) => new URL(url).search.slice(1).split('&').filter(Boolean);

const withQuery = (endpoint: string, parts: string[]) =>
  parts.length > 0 ? `${endpoint}?${parts.join('&')}` : endpoint;

const hasHiddenPart = (text: string) =>
  [HIDDEN, encodeURIComponent(HIDDEN), MASK_MARKER].some((sign) => text.includes(sign));

export function endpointOf(url: string): string {
  const { origin, pathname } = new URL(url);
  return origin + pathname;
}

function shownPart(part: string, marks?: Mark[]): string {
  const named = queryValue(part);
  if (!named) return HIDDEN;
  return isShown(named, marks) ? part : `${part.split('=')[0]}=${HIDDEN}`;
}

/** The address for an owner to edit. */
export const shownAddress = ({ url, destination, marks }: StoredAddress): string =>
  withQuery(
    destination,
    queryParts(url).map((part) => shownPart(part, marks)),
  );

/** How many hidden values of the stored query have no counterpart in the new address. */
export function hiddenValuesDropped({ url, marks }: StoredAddress, next: string | undefined): number {
  const nameOf = (part: string) => queryValue(part)?.name;
  const kept = new Set((next ? queryParts(next) : []).map(nameOf));
  return queryParts(url).filter((part) => shownPart(part, marks) !== part && !kept.has(nameOf(part))).length;
}

/** Hidden parts go back only into the endpoint that they came from. */
function restored(typed: string, stored: StoredAddress): string {
  const [endpoint = '', query = ''] = typed.split(/\?(.*)/s);
  if (endpoint !== stored.destination) return typed;
  const unused = queryParts(stored.url);
  const parts = query
    .split('&')
    .filter(Boolean)
    .map((part) => {
      const index = unused.findIndex((candidate) => shownPart(candidate, stored.marks) === part);
      return index === -1 ? part : unused.splice(index, 1)[0]!;
    });
  return withQuery(endpointOf(stored.url), parts);
}

/** The address to store. One that is left out, or sent back as it was shown, is the stored one. */
export function readAddress(given: string | null | undefined, field: string, stored?: StoredAddress): string {
  if (stored && (given ?? shownAddress(stored)).trim() === shownAddress(stored)) return stored.url;
  const typed = readName(given ?? '', field, 2000);
  const url = stored ? restored(typed, stored) : typed;
  if (hasHiddenPart(url)) {
    throw badInput(
      `${field} has "${HIDDEN}" or a mask in place of a hidden part, which is never carried to another address. Type the address in full.`,
    );
  }
  const problem = urlProblem(url);
  if (problem) throw badInput(problem);
  return url;
}
