import type { Platform } from '../../platform/platform.ts';
import type { Category } from '../../policy/categories.ts';
import { explainParts } from '../../policy/explanation.ts';
import { headlineOf } from '../../policy/headline.ts';
import type { PolicySettings } from '../../policy/settings.ts';
import type { Ask, Verdict } from '../../policy/verdict.ts';
import { sealDetails, type Details, type SealDetails } from './details.ts';

export const MAX_KEPT_ARGUMENT_BYTES = 8192;
const MOST_PARTS = 20;

/** What an owner has chosen to keep of each call. */
export interface Keeping {
  keepsHeadlines: boolean;
  keepsArgumentsOf: readonly Category[];
}

function headlineFor(settings: PolicySettings, ask: Ask, verdict: Verdict): string {
  // No part decided a call that goes ahead, so it is spared the search for one.
  const findings = verdict.decisive
    ? explainParts(settings, ask, verdict)
    : verdict.reading.parts.slice(0, MOST_PARTS).map((part) => ({ part, decisive: false }));
  return headlineOf({ tool: ask.tool, payload: ask.payload, context: verdict.context }, findings).text;
}

/** Works out what the record will say of a call. Returns undefined if it is to say nothing. */
export async function describeCall(
  { cipher, masking }: Pick<Platform, 'cipher' | 'masking'>,
  settings: PolicySettings & Keeping,
  ask: Ask & { payloadBytes?: number },
  verdict: Verdict,
): Promise<SealDetails | undefined> {
  const details: Details = {};
  const headline = settings.keepsHeadlines ? headlineFor(settings, ask, verdict) : ask.tool;
  if (headline !== ask.tool) details.headline = headline;
  if (settings.keepsArgumentsOf.some((category) => verdict.categories.includes(category))) {
    const bytes = ask.payloadBytes ?? Buffer.byteLength(JSON.stringify(ask.payload ?? null));
    if (bytes > MAX_KEPT_ARGUMENT_BYTES) details.argumentsTooLarge = true;
    else details.arguments = await masking.json(ask.payload ?? null);
  }
  if (Object.keys(details).length === 0) return undefined;
  return (table, id) => sealDetails(cipher, table, id, details);
}
