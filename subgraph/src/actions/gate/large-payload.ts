import { v7 } from 'uuid';
import { envelopeOf, type HeldContent } from '../holds/held-content.ts';
import { longSteps } from '../../platform/long-steps.ts';
import { threadFor } from '../../platform/threads/payload-threads.ts';
import type { Entry } from './ledger-batch.ts';

/** What must be known of a large payload before it is held. It takes too long to work out inside a transaction. */
export interface Scan {
  secretPath: string | null;
  /** The hold's id, and the envelope that is sealed for it. */
  stored: { id: string } & ReturnType<HeldContent['sealLarge']>;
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

export async function scanPayload(content: HeldContent, entry: Entry): Promise<Scan> {
  const { request } = entry;
  const json = request.largeJson!;
  const rest = restOfEnvelope(entry);
  const { secretPath, digest } = await threadFor(json.length).run(request, 'secretPathAndDigest', json, rest);
  // A service key's work takes one share, however many agents it names.
  const agentId = request.namesAgent ? null : request.agentId;
  await longSteps.next({ workspaceId: request.workspaceId, agentId }, json.length);
  const id = v7();
  const stored = { id, ...content.sealLarge({ ...rest, id }, rest, { json, digest }) };
  return { secretPath, stored, madeFor: JSON.stringify(rest) };
}
