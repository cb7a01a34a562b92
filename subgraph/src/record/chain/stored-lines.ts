import type { Cipher } from '../../platform/secrets/cipher.ts';
import { detailsContext } from '../history/details.ts';
import type { Link } from './chain.store.ts';
import type { Entry, PrunedRun } from './lines.ts';
import { TABLE_OF_KIND, type RowKind } from './rows.store.ts';

export function lineOf(link: Link): Entry | PrunedRun {
  const { chainId: chain, sequence, kind, origin, content, previous, hash } = link;
  if (kind === 'PRUNED_RUN') return { ...(content as unknown as PrunedRun), type: 'pruned', chain, sequence };
  const chainedAt = link.chainedAt.toISOString();
  return { type: 'entry', chain, sequence, kind, origin, chainedAt, content, previous, hash };
}

/** Gives the text that a row's digest was made from, or undefined if there is none that opens. */
export function detailsText(cipher: Cipher, kind: RowKind, id: string, sealed: string | null) {
  try {
    return sealed ? cipher.open(sealed, detailsContext(TABLE_OF_KIND[kind], id)) : undefined;
  } catch {
    return undefined;
  }
}
