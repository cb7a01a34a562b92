import { Converter } from './converter.ts';
import type { Operation } from './document.ts';
import { descriptionOf, type Schema } from './keywords.ts';
import { markOn } from './marks.ts';
import { chainOf, listOf, nodeOf, resolved, textOf, unsupported, type Node } from './nodes.ts';
import { placeholdersOf } from './paths.ts';
import type { Binding, QueryParameter } from './tool.ts';

const JSON_TYPE = /^application\/(?:[\w.-]+\+)?json\s*(?:;|$)/i;
const FORM_TYPE = /^application\/x-www-form-urlencoded\s*(?:;|$)/i;
const SEPARATORS: Record<string, string> = { spaceDelimited: ' ', pipeDelimited: '|' };

/** All that an agent could send to an operation, before a whitelist narrows it. */
export interface Arguments {
  schema: Schema;
  binding: Binding;
  converter: Converter;
  /** Required headers and cookies. They are never arguments, so they must be credentials. */
  headers: string[];
}

/** An operation's own parameter replaces its path's of the same name, but not the marks on it. */
function parametersOf({ holders, path }: Operation): Node[][] {
  const declared = holders.flatMap(({ parameters }) => listOf(parameters));
  const implied = placeholdersOf(path).map((name) => ({ name, in: 'path', schema: { type: 'string' } }));
  const byPlace = new Map<string, Node[]>();
  for (const parameter of [...declared, ...implied]) {
    const fields = resolved(parameter);
    const place = `${textOf(fields.in).toLowerCase()} ${textOf(fields.name)}`;
    byPlace.set(place, [...(byPlace.get(place) ?? []), fields, ...chainOf(parameter)]);
  }
  return [...byPlace.values()];
}

const schemaOf = ({ schema, content }: Node) => schema ?? nodeOf(Object.values(nodeOf(content))[0]).schema;

function queryParameter(name: string, { style, explode, content }: Node, schema: Schema): QueryParameter {
  if (content) return { name, style: 'json' };
  if (style === 'deepObject') return { name, style: 'deep' };
  const separator = SEPARATORS[textOf(style)];
  if (!(explode ?? !separator)) return { name, style: 'joined', separator: separator ?? ',' };
  const keys = (schema.anyOf ?? [schema]).flatMap(({ properties }) => Object.keys(properties ?? {}));
  return { name, style: 'exploded', keys };
}

function bodyOf({ method, fields }: Operation, converter: Converter) {
  const { content, required } = resolved(fields.requestBody);
  const types = Object.keys(nodeOf(content));
  const type = types.find((name) => JSON_TYPE.test(name)) ?? types.find((name) => FORM_TYPE.test(name));
  const canHaveBody = method !== 'GET' && method !== 'HEAD';
  if (!type || !canHaveBody) {
    if (required !== true && (types.length === 0 || !canHaveBody)) return null;
    const kind = canHaveBody ? types.join(' or ') : `sent with ${method}`;
    throw unsupported(`Its body is ${kind}, and Handrail sends only JSON and URL-encoded forms.`);
  }
  const { schema: source } = nodeOf(nodeOf(content)[type]);
  const mark = markOn([...chainOf(fields.requestBody), source]);
  if (mark) throw converter.withhold('body', mark);
  const schema = converter.convert([source]);
  const obstacles = (schema.anyOf ?? [schema]).map((branch) => converter.obstacles.get(branch));
  if (obstacles.every(Boolean)) throw obstacles[0]!;
  return { schema, mediaType: type.split(';')[0]!.trim().toLowerCase(), required: required === true };
}

export function argumentsOf(operation: Operation): Arguments {
  const { method, path } = operation;
  const converter = new Converter();
  const properties = new Map<string, Schema>();
  const [required, headers, query]: [string[], string[], QueryParameter[]] = [[], [], []];
  function add(name: string, schema: Schema, isRequired: boolean) {
    if (properties.has(name)) throw unsupported(`It has two arguments named "${name}".`);
    properties.set(name, schema);
    converter.kept.add(name);
    if (isRequired) required.push(name);
  }

  for (const declarations of parametersOf(operation)) {
    const parameter = declarations[0]!;
    const [name, place] = [textOf(parameter.name), textOf(parameter.in).toLowerCase()];
    const isRequired = place === 'path' || parameter.required === true;
    if (place !== 'path' && place !== 'query') {
      if (isRequired && !/^(?:idempotency-key|accept|content-type)$/i.test(name)) headers.push(name);
      continue;
    }
    if (place === 'path' && !placeholdersOf(path).includes(name)) continue;
    if (place === 'path' && (parameter.style ?? 'simple') !== 'simple')
      throw unsupported(`Its path parameter "${name}" has a style other than simple.`);
    const mark = markOn([...declarations, ...declarations.map(schemaOf)]);
    const obstacle = mark && converter.withhold(name, mark);
    if (obstacle && isRequired) throw obstacle;
    if (obstacle) continue;
    const schema = converter.convert([schemaOf(parameter)]);
    const description = descriptionOf(parameter.description);
    add(name, { ...schema, ...(description && { description }) }, isRequired);
    if (place === 'query') query.push(queryParameter(name, parameter, schema));
  }

  const body = bodyOf(operation, converter);
  const fields = Object.entries(body?.schema.properties ?? {});
  const isFlat =
    body?.schema.additionalProperties === false && !fields.some(([name]) => properties.has(name));
  if (isFlat)
    for (const [name, schema] of fields) add(name, schema, body.schema.required?.includes(name) ?? false);
  else if (body) add('body', body.schema, body.required);

  const sent = body && {
    mediaType: body.mediaType,
    required: body.required,
    fields: isFlat ? fields.map(([name]) => name) : null,
  };
  return {
    schema: {
      type: 'object',
      properties: Object.fromEntries(properties),
      required,
      additionalProperties: false,
    },
    binding: { method, path, query, body: sent },
    converter,
    headers,
  };
}
