import { isNode, type Node } from './check/nodes.ts';
import { fillPath, matchesPath } from './check/paths.ts';
import type { Binding, QueryParameter, RestTool } from './check/tool.ts';

/** A fault in a call's arguments, which the agent can correct. */
export class BadCall extends Error {}

export interface RestRequest {
  method: string;
  /** The path and query, encoded, to follow the base URL. */
  target: string;
  body: { mediaType: string; text: string } | null;
}

type Pair = [name: string, value: string];

// Encoding is not enough: proxies and routers decode a path, some of them twice, before they match it.
const LEAVES_ITS_SEGMENT = /[/\\?#;\p{Cc}]|%[\da-f]{2}|^[\s.]*$/iu;

function scalarText(name: string, value: unknown): string {
  if (typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean')
    return String(value);
  throw new BadCall(`${name} must be text, a number, true or false.`);
}

function pathOf({ binding: { path }, rivals }: RestTool, args: Node): string {
  function valueOf(name: string): string {
    const text = [args[name]]
      .flat()
      .map((item) => scalarText(name, item))
      .join(',');
    // Some routers fold a full-width slash or dot into the plain one.
    if (!LEAVES_ITS_SEGMENT.test(text.normalize('NFKC'))) return text;
    throw new BadCall(
      `${name} is one part of a path. It cannot be blank or only dots, or hold / \\ ? # ; or a %-escape.`,
    );
  }
  const filled = fillPath(path, (name) => valueOf(name).normalize('NFKC').trim());
  // Some also read `export.json` as `export`.
  const spellings = [filled, filled.replace(/\.\w*$/, '')];
  const rival = rivals.find((other) => spellings.some((spelling) => matchesPath(spelling, other)));
  if (rival) throw new BadCall(`Its path values would make it another route, ${rival}.`);
  return fillPath(path, (name) => encodeURIComponent(valueOf(name)));
}

/** `filter[status]=open`, as forms and `deepObject` write what is nested. */
function bracketed(name: string, value: unknown): Pair[] {
  if (value === null || value === undefined) return [];
  if (Array.isArray(value))
    return value.flatMap((item, index) => bracketed(isNode(item) ? `${name}[${index}]` : name, item));
  if (!isNode(value)) return [[name, scalarText(name, value)]];
  return Object.entries(value).flatMap(([key, child]) => {
    if (/[[\]]/.test(key)) throw new BadCall(`A key in ${name || 'body'} cannot hold a square bracket.`);
    return bracketed(name ? `${name}[${key}]` : key, child);
  });
}

function queryPairs(parameter: QueryParameter, value: unknown): Pair[] {
  const { name } = parameter;
  if (value === null || value === undefined) return [];
  if (parameter.style === 'json') return [[name, JSON.stringify(value)]];
  if (parameter.style === 'joined') {
    const items = isNode(value) ? Object.entries(value).flat() : [value].flat();
    return [[name, items.map((item) => scalarText(name, item)).join(parameter.separator)]];
  }
  if (parameter.style !== 'exploded' || !isNode(value)) return bracketed(name, value);
  const unknown = Object.keys(value).find((key) => !parameter.keys.includes(key));
  if (unknown !== undefined) throw new BadCall(`${name}.${unknown} is not an argument that agents may send.`);
  return bracketed('', value);
}

const encode = (pairs: Pair[]) => pairs.map((pair) => pair.map(encodeURIComponent).join('=')).join('&');

function bodyOf({ body }: Binding, args: Node): RestRequest['body'] {
  if (!body) return null;
  const { mediaType, required, fields } = body;
  const given = Object.entries(args).filter(([name]) => (fields ?? ['body']).includes(name));
  if (given.length === 0 && !required) return null;
  const value = fields ? Object.fromEntries(given) : args.body;
  return {
    mediaType,
    text: mediaType.endsWith('json') ? JSON.stringify(value) : encode(bracketed('', value)),
  };
}

/** For arguments that fit the tool's schema. Nothing in them can reach the host, the method or a header. */
export function buildRequest(tool: RestTool, args: Node): RestRequest {
  const { binding } = tool;
  const query = encode(binding.query.flatMap((parameter) => queryPairs(parameter, args[parameter.name])));
  return {
    method: binding.method,
    target: pathOf(tool, args) + (query && `?${query}`),
    body: bodyOf(binding, args),
  };
}
