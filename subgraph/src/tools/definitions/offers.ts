import { createHash } from 'node:crypto';
import canonicalize from 'canonicalize';
import { storableText } from '../../platform/input.ts';
import { jsonProblem } from '../../policy/payload.ts';
import { maskSecretsInJson } from '../../platform/secrets/secret-scanner.ts';
import type { Definition } from './definition.ts';
import { connectedToolName } from './tool-names.ts';

const MAX_TOOLS = 1000;

/** A tool as its server offers it now. */
export interface Offer {
  name: string;
  sourceName: string;
  digest: string;
  /** With credentials masked, for storing and showing. */
  text: string;
  original: Definition;
  /** The same without `execution` and `_meta`. */
  plain: Pick<Offer, 'digest' | 'text'>;
}

const pinnedPart = ({
  name,
  title,
  description,
  inputSchema,
  outputSchema,
  annotations,
  execution,
  _meta,
}: Definition) => ({
  name,
  title,
  description,
  inputSchema,
  outputSchema,
  annotations,
  execution,
  _meta,
});

function pinOf(definition: Definition, binding: unknown): Offer['plain'] {
  const pinned = canonicalize({ ...definition, binding })!;
  return { digest: createHash('sha256').update(pinned).digest('hex'), text: JSON.stringify(definition) };
}

/**
 * A tool that was accepted without `execution` and `_meta`, as every tool was in release 0.1, stays callable, and
 * agents do not get those two fields.
 */
export const asAccepted = (offer: Offer, acceptedDigest: string | null | undefined): Offer =>
  offer.plain.digest === acceptedDigest ? { ...offer, ...offer.plain } : offer;

async function scanOffers(connectionName: string, listed: Definition[], secrets: string[]) {
  if (listed.length > MAX_TOOLS) throw new Error('It offers more than the limit of 1,000 tools.');
  // Schemas often give the largest 64-bit integer as a bound, and no harm comes of rounding one.
  const parts = listed.map(pinnedPart);
  const problem = jsonProblem(
    JSON.parse(JSON.stringify(parts, (_key, value: unknown) => (typeof value === 'number' ? 0 : value))),
    'tools',
  );
  if (problem) throw new Error(problem);
  const masked = (await maskSecretsInJson(parts, secrets)).value as Definition[];
  const offers = new Map<string, Offer>();
  for (const [index, maskedParts] of masked.entries()) {
    // Grants, rules and agents know a tool by its name, so the name is never masked.
    const definition = { ...maskedParts, name: listed[index]!.name };
    const name = connectedToolName(connectionName, definition.name);
    const sourceName = storableText(definition.name, 200);
    if (offers.has(name)) throw new Error(`It offers two tools named ${sourceName}.`);
    const { binding } = listed[index]!;
    const { execution, _meta: meta, ...plain } = definition;
    const pin = pinOf(definition, binding);
    offers.set(name, {
      name,
      sourceName,
      ...pin,
      plain: (execution ?? meta) ? pinOf(plain, binding) : pin,
      original: listed[index]!,
    });
  }
  return offers;
}

const scanned = new WeakMap<Definition[], { key: string; offers: Map<string, Offer> }>();

/** Tools are listed before every call, so the scan is skipped when a kind returns the same array again. */
export async function readOffers(connectionName: string, listed: Definition[], secrets: string[]) {
  const key = createHash('sha256')
    .update(JSON.stringify([connectionName, secrets]))
    .digest('hex');
  const known = scanned.get(listed);
  if (known?.key === key) return known.offers;
  const offers = await scanOffers(connectionName, listed, secrets);
  scanned.set(listed, { key, offers });
  return offers;
}
