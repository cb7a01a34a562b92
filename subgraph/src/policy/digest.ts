import { createHash } from 'node:crypto';
import canonicalize from 'canonicalize';

export interface Envelope {
  v: 1;
  agentId: string;
  tool: string;
  destination: string | null;
  payload: unknown;
}

const sha256 = (value: object): string =>
  createHash('sha256')
    .update(canonicalize(value) ?? '')
    .digest('hex');

/** An approval names this digest, which is SHA-256 over the envelope's RFC 8785 form. */
export const digestOf = ({ v, agentId, tool, destination, payload }: Envelope): string =>
  sha256({ v, agentId, tool, destination, payload });

/** The fingerprint leaves out the destination, so a repeated ask is recognised even if its tool has been pointed elsewhere. */
export const fingerprintOf = (ask: { agentId: string; tool: string; payload: unknown }): string =>
  sha256([ask.agentId, ask.tool, ask.payload]);
