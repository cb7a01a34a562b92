import { createHash } from 'node:crypto';
import canonicalize from 'canonicalize';
import type { CallContext } from './effects/parts.ts';

export interface Envelope {
  v: 1;
  agentId: string;
  tool: string;
  destination: string | null;
  payload: unknown;
  /** An envelope with no context has no such key. */
  context?: CallContext;
}

export const sha256 = (value: object): string =>
  createHash('sha256')
    .update(canonicalize(value) ?? '')
    .digest('hex');

/** An approval names this digest, which is SHA-256 over the envelope's RFC 8785 form. */
export const digestOf = ({ v, agentId, tool, destination, payload, context }: Envelope): string =>
  sha256({ v, agentId, tool, destination, payload, context });

/** The fingerprint leaves out the destination, so a repeated ask is recognised even if its tool has been pointed elsewhere. */
export const fingerprintOf = (ask: {
  agentId: string;
  tool: string;
  payload: unknown;
  context?: CallContext | null;
}): string => sha256([ask.agentId, ask.tool, ask.payload, ...(ask.context ? [ask.context] : [])]);

/** The same call has another fingerprint in each session, so that no session finds another's holds. */
export const fingerprintInSession = (fingerprint: string, runId: string): string =>
  sha256([fingerprint, runId]);
