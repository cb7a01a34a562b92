import { unescape } from 'node:querystring';
import { CATEGORIES, type Category } from '../../policy/categories.ts';
import { judge } from '../../policy/gate.ts';
import { RUNG_NAMES } from '../../policy/rungs.ts';
import type { PolicySettings } from '../../policy/settings.ts';
import { refuse, type Ask, type Finding, type RefuseFinding, type Verdict } from '../../policy/verdict.ts';
import type { ItemRequest } from './item.ts';

const WEB = /^https?:/i;
const SCHEME = /^(?:file:\/\/localhost(?=\/)|[a-z][a-z\d+.-]*:(?:\/\/)?)/i;
const NAMES_A_PATH = /path|file|folder|dir|uri/i;

/** Every path that a server might find in an address: it may decode it, even twice, or take one from the query. */
function pathsIn(address: string): string[] {
  if (WEB.test(address)) return [];
  const once = unescape(address);
  const pieces = [address, once, unescape(once)].flatMap((text) =>
    text
      .replace(SCHEME, '')
      .replaceAll('\\', '/')
      .split(/[?#&=;]/),
  );
  return [...new Set(pieces.map((piece) => piece.trim()).filter(Boolean))];
}

/** A request as the call of a tool that reads the paths in `path`. */
function asCall(request: ItemRequest): { category: Category; payload: object } {
  const { uri, arguments: args = {} } = request.params as {
    uri?: string;
    arguments?: Record<string, string>;
  };
  const addresses = Object.entries(uri === undefined ? args : { uri });
  const paths = addresses.flatMap(([name, value]) => (NAMES_A_PATH.test(name) ? pathsIn(value) : []));
  return {
    category: WEB.test(uri ?? '') ? 'read.external' : 'read.internal',
    payload: { ...Object.fromEntries(addresses), ...(paths.length > 0 && { path: paths }) },
  };
}

/** Puts the reading of a resource or a prompt to all seven rails. */
export function judgeRead(
  settings: PolicySettings,
  ask: Omit<Ask, 'payload'>,
  request: ItemRequest,
): Verdict {
  const { category, payload } = asCall(request);
  const asTool: PolicySettings = {
    ...settings,
    classify: () => ({ categories: [category], cost: 0, roles: [{ reads: ['path'] }] }),
    rulesFor: (tool, added = []) => settings.rulesFor(tool, [category, ...added]),
    permissions: undefined,
  };
  return judge(asTool, { ...ask, payload });
}

/** MCP has no way to leave a read pending, so what would wait for a person is refused. */
export function withoutWaiting(finding: Finding, tool: string): RefuseFinding {
  if (finding.outcome === 'REFUSE') return finding;
  const { rail, reason, category, rung, summary } = finding;
  const isLadder = rail === 'LADDER';
  const why = isLadder
    ? `${tool} needs a person because "${CATEGORIES[category].name}" is at ${RUNG_NAMES[rung]}.`
    : summary;
  return refuse({
    ...finding,
    reason: isLadder ? 'POLICY_REFUSED' : reason,
    summary: `${why} A resource or a prompt cannot wait for one.`,
    advice: 'Do not retry it. If the server has a tool for this, call that, and a person will be asked.',
  });
}
