import { hash } from 'node:crypto';
import canonicalize from 'canonicalize';
import { maskSecretsInJson } from '../../platform/secrets/secret-scanner.ts';
import { jsonProblem } from '../../policy/payload.ts';
import type { ListedItem } from './item.ts';
import type { ItemDigests } from './pinned-item.store.ts';

export const MAX_ITEMS = 1000;
export const MAX_KEY_BYTES = 2000;
const MAX_DEFINITION_BYTES = 64 * 1024;

export interface ItemOffers {
  /** By key. The text has its credentials masked. */
  offers: Map<string, { digest: string; text: string }>;
  /** Why some were left out. */
  omissions: Set<string>;
}

function problemOf({ key, definition }: ListedItem): string | null {
  const text = JSON.stringify(definition);
  if (Buffer.byteLength(key) > MAX_KEY_BYTES) return 'with a name or URI longer than 2,000 bytes';
  if (Buffer.byteLength(text) > MAX_DEFINITION_BYTES) return 'with a definition larger than 64 KiB';
  const unstorable = /\\u0000|\\ud[89a-f]/.test(text) || jsonProblem(JSON.parse(text), 'definition');
  return unstorable ? 'with a definition that cannot be stored' : null;
}

/** One item's fault costs no other. Past the limit, those that an owner has accepted keep their places. */
export async function readItemOffers(
  listed: ListedItem[],
  stored: ItemDigests,
  secrets: string[],
): Promise<ItemOffers> {
  const omissions = new Set<string>();
  const wasAccepted = ({ key }: ListedItem) => Number(Boolean(stored.get(key)?.acceptedDigest));
  if (listed.length > MAX_ITEMS) omissions.add('past the limit of 1,000');
  const kept = listed
    .toSorted((a, b) => wasAccepted(b) - wasAccepted(a))
    .slice(0, MAX_ITEMS)
    .filter((item) => {
      const problem = problemOf(item);
      if (problem) omissions.add(problem);
      return !problem;
    });
  const pairs = kept.map(({ key, definition }) => [key, definition]);
  const masked = (await maskSecretsInJson(pairs, secrets)).value as [string, object][];
  const offers: ItemOffers['offers'] = new Map();
  for (const [index, [key, definition]] of masked.entries()) {
    if (key !== kept[index]!.key) omissions.add('with a credential in the name or URI');
    else if (!offers.has(key))
      offers.set(key, {
        digest: hash('sha256', canonicalize(definition)!),
        text: JSON.stringify(definition),
      });
  }
  return { offers, omissions };
}
