import { createHash } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import canonicalize from 'canonicalize';
import { storableText } from '../../platform/input.ts';
import { jsonProblem } from '../../policy/payload.ts';
import { maskSecretsInJson } from '../../platform/secrets/secret-scanner.ts';
import type { Definition } from './definition.ts';
import type { SkippedTool } from './tool-definition.entity.ts';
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

interface Scan {
  offers: Map<string, Offer>;
  skipped: SkippedTool[];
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

function faultOf(tool: Definition): string | null {
  if (tool.fault !== undefined) return tool.fault;
  // Schemas often give the largest 64-bit integer as a bound, and no harm comes of rounding one.
  const zeroed = JSON.stringify(pinnedPart(tool), (_key, value: unknown) =>
    typeof value === 'number' ? 0 : value,
  );
  return jsonProblem(JSON.parse(zeroed), 'definition');
}

/** Parts the tools that can be offered from those that cannot. A tool that is listed twice alike counts once. */
function sift(connectionName: string, all: Definition[]): { listed: Definition[]; faulty: SkippedTool[] } {
  const byName = new Map<string, Definition>();
  for (const tool of all) {
    const name = connectedToolName(connectionName, tool.name);
    const twin = byName.get(name);
    const clashes = twin && !isDeepStrictEqual(twin, tool);
    byName.set(
      name,
      clashes ? { ...tool, fault: 'The server lists two different tools under this name.' } : tool,
    );
  }
  const judged = [...byName.values()].map((tool) => ({ tool, reason: faultOf(tool) }));
  return {
    listed: judged.flatMap(({ tool, reason }) => (reason === null ? [tool] : [])),
    faulty: judged.flatMap(({ tool: { name }, reason }) => (reason === null ? [] : [{ name, reason }])),
  };
}

async function scanOffers(connectionName: string, all: Definition[], secrets: string[]): Promise<Scan> {
  if (all.length > MAX_TOOLS) throw new Error('It offers more than the limit of 1,000 tools.');
  const { listed, faulty } = sift(connectionName, all);
  const skipped = ((await maskSecretsInJson(faulty, secrets)).value as SkippedTool[]).map(
    ({ name, reason }) => ({
      name: storableText(name, 200),
      reason: storableText(reason, 500),
    }),
  );
  const parts = listed.map(pinnedPart);
  const masked = (await maskSecretsInJson(parts, secrets)).value as Definition[];
  const offers = new Map<string, Offer>();
  for (const [index, maskedParts] of masked.entries()) {
    // Grants, rules and agents know a tool by its name, so the name is never masked.
    const definition = { ...maskedParts, name: listed[index]!.name };
    const name = connectedToolName(connectionName, definition.name);
    const sourceName = storableText(definition.name, 200);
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
  return { offers, skipped };
}

const scanned = new WeakMap<Definition[], { key: string; scan: Scan }>();

/** Tools are listed before most calls, so the scan is skipped when a kind returns the same array again. */
export async function readOffers(connectionName: string, listed: Definition[], secrets: string[]) {
  const key = createHash('sha256')
    .update(JSON.stringify([connectionName, secrets]))
    .digest('hex');
  const known = scanned.get(listed);
  if (known?.key === key) return known.scan;
  const scan = await scanOffers(connectionName, listed, secrets);
  scanned.set(listed, { key, scan });
  return scan;
}
