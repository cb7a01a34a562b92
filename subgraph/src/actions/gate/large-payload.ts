import { envelopeOf } from '../holds/held-content.ts';
import { threadFor } from '../../platform/threads/payload-threads.ts';
import type { Entry } from './ledger-batch.ts';

/** What must be known of a large payload before it is held. It takes too long to work out inside a transaction. */
export interface Scan {
  json: Buffer;
  secretPath: string | null;
  digest: string;
  /** The rest of the envelope that the digest is of. */
  madeFor: string;
}

const restOfEnvelope = ({ request: { agentId, tool }, settings, verdict: { context } }: Entry) =>
  envelopeOf(
    { agentId, tool, destination: settings.routes.get(tool)?.destination ?? null },
    { payload: undefined, context },
  );

/** A scan no longer serves once the tool has been pointed somewhere else. */
export const needsScan = (entry: Entry): boolean =>
  entry.request.largeJson !== null && entry.scan?.madeFor !== JSON.stringify(restOfEnvelope(entry));

export async function scanPayload(entry: Entry): Promise<Scan> {
  const { request } = entry;
  const json = request.largeJson!;
  const rest = restOfEnvelope(entry);
  const found = await threadFor(json.length).run(request, 'secretPathAndDigest', json, rest);
  return { ...found, json, madeFor: JSON.stringify(rest) };
}
