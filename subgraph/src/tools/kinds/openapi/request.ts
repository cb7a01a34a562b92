import { isNode, type Node } from './check/nodes.ts';
import { fillPath, firstSpanOf, matchesPath } from './check/paths.ts';
import { MULTIPART, type Binding, type QueryParameter, type RestTool } from './check/tool.ts';

/** A fault in a call's arguments, which the agent can correct. */
export class BadCall extends Error {}

type Pair = [name: string, value: string];
export type Part = [name: string, value: string, mediaType?: string];

export interface RestRequest {
  method: string;
  /** The path and query, encoded, to follow the base URL. */
  target: string;
  /** Only those that the tool has as arguments. */
  headers: Pair[];
  body: { mediaType: string; text: string } | { parts: Part[] } | null;
}

// Encoding is not enough: proxies and routers decode a path, some of them twice, before they match it.
const LEAVES_ITS_SEGMENT = /[/\\?#;\p{Cc}]|%[\da-f]{2}|^[\s.]*$/iu;

/** Rails and Laravel take this field of a POST for the request's method. PHP reads a dot in a name as `_`. */
const METHOD_OVERRIDE = /^\s*[_.]method$/i;

const MAX_PARTS = 1000;

const isAbsent = (value: unknown) => value === null || value === undefined;

function scalarText(name: string, value: unknown): string {
  if (['string', 'number', 'bigint', 'boolean'].includes(typeof value)) return String(value);
  throw new BadCall(`${name} must be text, a number, true or false.`);
}

function joined(name: string, value: unknown, separator = ','): string {
  const items = isNode(value) ? Object.entries(value).flat() : [value].flat();
  return items.map((item) => scalarText(name, item)).join(separator);
}

/** `JSON.stringify` cannot write a bigint. */
function jsonOf(value: unknown): string {
  if (typeof value === 'bigint') return String(value);
  if (Array.isArray(value)) return `[${value.map(jsonOf).join(',')}]`;
  if (!isNode(value)) return JSON.stringify(value);
  const members = Object.entries(value).map(([key, child]) => `${JSON.stringify(key)}:${jsonOf(child)}`);
  return `{${members.join(',')}}`;
}

function pathOf({ binding: { path, slashes = {} }, rivals }: RestTool, args: Node): string {
  function segmentsOf(name: string): string[] {
    const text = [args[name]]
      .flat()
      .map((item) => scalarText(name, item))
      .join(',');
    const takesSlashes = Object.hasOwn(slashes, name);
    const segments = takesSlashes ? text.split('/') : [text];
    // Some routers fold a full-width slash or dot into the plain one.
    if (!segments.some((segment) => LEAVES_ITS_SEGMENT.test(segment.normalize('NFKC')))) return segments;
    throw new BadCall(
      takesSlashes
        ? `${name} cannot start or end with /, have a part that is blank or only dots, or hold \\ ? # ; or a %-escape.`
        : `${name} is one part of a path. It cannot be blank or only dots, or hold / \\ ? # ; or a %-escape. An owner can allow / with the whitelist's slashArgs.`,
    );
  }
  const plain = (segment: string) => segment.normalize('NFKC').trim();
  const filled = fillPath(path, (name) => segmentsOf(name).map(plain).join('/'));
  const spanning = Object.keys(slashes).filter((name) => segmentsOf(name).length > 1);
  const spansFrom = firstSpanOf(path, spanning);
  // Some also read `export.json` as `export`.
  const spellings = [filled, filled.replace(/\.\w*$/, '')];
  const rival = rivals.find((other) => spellings.some((spelling) => matchesPath(spelling, other, spansFrom)));
  if (rival) throw new BadCall(`Its path values would make it another route, ${rival}.`);
  return fillPath(path, (name) =>
    segmentsOf(name)
      .map(encodeURIComponent)
      .join(slashes[name] === 'encoded' ? '%2F' : '/'),
  );
}

/** `filter[status]=open`, as forms and `deepObject` write what is nested. `listMark` follows the name of a plain item. */
function bracketed(name: string, value: unknown, listMark = ''): Pair[] {
  if (isAbsent(value)) return [];
  if (Array.isArray(value))
    return value.flatMap((item, index) =>
      bracketed(typeof item === 'object' ? `${name}[${index}]` : name + listMark, item, listMark),
    );
  if (!isNode(value)) return [[name, scalarText(name, value)]];
  return Object.entries(value).flatMap(([key, child]) => {
    if (/[[\]]/.test(key)) throw new BadCall(`A key in ${name || 'body'} cannot hold a square bracket.`);
    return bracketed(name ? `${name}[${key}]` : key, child, listMark);
  });
}

function styledPairs(parameter: QueryParameter, value: unknown): Pair[] {
  const { name } = parameter;
  if (isAbsent(value)) return [];
  if (parameter.style === 'json') return [[name, jsonOf(value)]];
  if (parameter.style === 'joined') return [[name, joined(name, value, parameter.separator)]];
  if (parameter.style !== 'exploded') return bracketed(name, value, name.endsWith('[]') ? '' : '[]');
  if (!isNode(value)) return bracketed(name, value);
  const unknown = Object.keys(value).find((key) => !parameter.keys.includes(key));
  if (unknown !== undefined) throw new BadCall(`${name}.${unknown} is not an argument that agents may send.`);
  return bracketed('', value);
}

const encode = (pairs: Pair[]) => pairs.map((pair) => pair.map(encodeURIComponent).join('=')).join('&');

function partsOf(name: string, value: unknown, style: QueryParameter | undefined): Part[] {
  if (style && style.style !== 'json') return styledPairs(style, value);
  return (style ? [value] : [value].flat()).flatMap((item): Part[] => {
    if (isAbsent(item)) return [];
    return [
      style || typeof item === 'object'
        ? [name, jsonOf(item), 'application/json']
        : [name, scalarText(name, item)],
    ];
  });
}

function bodyOf({ body }: Binding, args: Node): RestRequest['body'] {
  if (!body) return null;
  const { mediaType, required, fields, encoding = [] } = body;
  const given = Object.entries(args).filter(([name]) => (fields ?? ['body']).includes(name));
  if (given.length === 0 && !required) return null;
  const value = fields ? Object.fromEntries(given) : args.body;
  const override = !fields && isNode(value) && Object.keys(value).find((key) => METHOD_OVERRIDE.test(key));
  if (override) throw new BadCall(`body.${override} could make it another route. Leave it out.`);
  if (mediaType.endsWith('json')) return { mediaType, text: jsonOf(value) };
  if (!isNode(value)) throw new BadCall("body must be an object of the form's fields.");

  const entries = Object.entries(value).map(([name, field]) => {
    // A name that the document gives may be `tags[]`. One that an agent chose could pass for a part of another field.
    if (!fields && /[[\]]/.test(name)) throw new BadCall('A key in body cannot hold a square bracket.');
    return { name, field, style: encoding.find((entry) => entry.name === name) };
  });
  if (mediaType !== MULTIPART) {
    const pairs = entries.flatMap(({ name, field, style }) =>
      style ? styledPairs(style, field) : bracketed(name, field),
    );
    return { mediaType, text: encode(pairs) };
  }
  const parts = entries.flatMap(({ name, field, style }) => partsOf(name, field, style));
  if (parts.length > MAX_PARTS) throw new BadCall('Its form is past the limit of 1,000 values.');
  if (parts.some(([name]) => /["\\\p{Cc}]/u.test(name)))
    throw new BadCall("A form field's name cannot hold a quote, a backslash or a control character.");
  return { parts };
}

function headersOf({ headers = [] }: Binding, args: Node): Pair[] {
  return headers
    .filter((name) => !isAbsent(args[name]))
    .map((name) => {
      const text = joined(name, args[name]);
      if (/^[ -~]*$/.test(text)) return [name, text];
      throw new BadCall(`${name} is a header, so it must be one line of ASCII text.`);
    });
}

/** For arguments that fit the tool's schema. Nothing in them can reach the host, the method or an undeclared header. */
export function buildRequest(tool: RestTool, args: Node): RestRequest {
  const { binding } = tool;
  const query = encode(binding.query.flatMap((parameter) => styledPairs(parameter, args[parameter.name])));
  return {
    method: binding.method,
    target: pathOf(tool, args) + (query && `?${query}`),
    headers: headersOf(binding, args),
    body: bodyOf(binding, args),
  };
}
