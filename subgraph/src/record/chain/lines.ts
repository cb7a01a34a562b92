// The lines of an export, and how they are hashed and signed. docs/reference/audit.md describes the same for other programs.
import { createPublicKey, hash, verify } from 'node:crypto';
import canonicalize from 'canonicalize';

/** The chain of what belongs to no workspace: the operator's acts, and gaps in the record. */
export const INSTALLATION_CHAIN = '00000000-0000-0000-0000-000000000000';
export const FIRST_PREVIOUS = '0'.repeat(64);

export type EntryKind =
  | 'ACTIVITY'
  | 'RECEIPT'
  | 'REFUSAL'
  | 'COST_SETTLED'
  | 'RECEIPT_WITHDRAWN'
  | 'PRUNED'
  | 'KEY_CHANGED'
  | 'RESTORED'
  | 'CHAIN_BROKEN';

/** Who vouches for an entry: Handrail, nobody because it is older than the chain, or a command with no key. */
export type Origin = 'HANDRAIL' | 'UPGRADE' | 'COMMAND';

export interface Content {
  createdAt: string;
  id?: string;
  agentId?: string | null;
  detailsDigest?: string | null;
  [field: string]: unknown;
}

export interface Entry {
  type: 'entry';
  chain: string;
  sequence: number;
  kind: EntryKind;
  origin: Origin;
  chainedAt: string;
  content: Content;
  previous: string;
  hash: string;
  /** The JSON text whose SHA-256 is the content's `detailsDigest`. */
  details?: string;
}

/** Says that the chain had this hash at this entry. */
export interface Checkpoint {
  type: 'checkpoint';
  chain: string;
  sequence: number;
  hash: string;
  signedAt: string;
  key: string;
  signature: string;
}

/** Stands for the entries `from` to `sequence`, which pruning removed. */
export interface PrunedRun extends Omit<Checkpoint, 'type'> {
  type: 'pruned';
  from: number;
  previous: string;
}

/** Stands for the entries that an export's filter left out, from the entry `from` on. */
export interface Omitted {
  type: 'omitted';
  chain: string;
  from: number;
  digests: string[];
}

export type Line = Entry | Checkpoint | PrunedRun | Omitted;

export const sha256 = (text: string): string => hash('sha256', text);

export const digestOf = ({
  chain,
  content,
  kind,
  origin,
  chainedAt,
}: Pick<Entry, 'chain' | 'content' | 'kind' | 'origin' | 'chainedAt'>): string =>
  sha256(canonicalize({ chain, content, kind, origin, chainedAt })!);

export const nextHash = (previous: string, digest: string): string => sha256(previous + digest);

export const bytesToSign = (statement: object): Buffer => Buffer.from(canonicalize(statement)!);

/** `key` is an Ed25519 public key in base64url. One that is malformed has signed nothing. */
export function isSignedBy(key: string, statement: object, signature: string): boolean {
  try {
    const publicKey = createPublicKey({ format: 'jwk', key: { kty: 'OKP', crv: 'Ed25519', x: key } });
    return verify(null, bytesToSign(statement), publicKey, Buffer.from(signature, 'base64url'));
  } catch {
    return false;
  }
}

export const hasValidSignature = ({ signature, ...statement }: Checkpoint | PrunedRun): boolean =>
  isSignedBy(statement.key, statement, signature);

/** The content of a `KEY_CHANGED` entry. Both keys sign, so that trust in either extends to the other. */
export interface Handover extends Content {
  from: string;
  to: string;
  fromSignature: string;
  toSignature: string;
}

export const handoverStatement = (chain: string, previous: string, from: string, to: string) => ({
  type: 'handover',
  chain,
  previous,
  from,
  to,
});
