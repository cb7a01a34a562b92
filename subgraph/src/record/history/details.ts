import { randomUUID } from 'node:crypto';
import type { Cipher } from '../../platform/secrets/cipher.ts';
import { sha256 } from '../chain/lines.ts';

export type RecordTable = 'action_receipt' | 'refusal' | 'activity';

/** What an entry quotes from an agent or a tool. It is stored encrypted. */
export interface Details {
  headline?: string;
  arguments?: unknown;
  /** The arguments were to be kept, and were over the limit. */
  argumentsTooLarge?: boolean;
  error?: string;
}

export interface SealedDetails {
  sealedDetails: string | null;
  detailsDigest: string | null;
}

/** Encrypts one call's details for the row that will hold them. */
export type SealDetails = (table: RecordTable, id: string) => SealedDetails;

export const NO_DETAILS: SealedDetails = { sealedDetails: null, detailsDigest: null };

export const detailsContext = (table: RecordTable, id: string) => `${table}:${id}:details`;

/** The salt keeps anyone from finding a short command by trying guesses against the digest. */
export function sealDetails(cipher: Cipher, table: RecordTable, id: string, details: Details): SealedDetails {
  const text = JSON.stringify({ salt: randomUUID(), ...details });
  return { sealedDetails: cipher.seal(text, detailsContext(table, id)), detailsDigest: sha256(text) };
}

/** Returns null if the details do not open, or are not those that the digest names. */
export function openDetails(
  cipher: Cipher,
  table: RecordTable,
  { id, sealedDetails, detailsDigest }: SealedDetails & { id: string },
): Details | null {
  if (!sealedDetails) return detailsDigest ? null : {};
  try {
    const text = cipher.open(sealedDetails, detailsContext(table, id));
    return sha256(text) === detailsDigest ? (JSON.parse(text) as Details) : null;
  } catch {
    return null;
  }
}
