import { bodyOf } from './body.ts';
import { Converter } from './converter.ts';
import type { Operation } from './document.ts';
import { descriptionOf, type Schema } from './keywords.ts';
import { markOn } from './marks.ts';
import { chainOf, listOf, nodeOf, resolved, textOf, unsupported, type Node } from './nodes.ts';
import { headerKey, isOffered, mayBeArgument, slashesOf } from './opt-ins.ts';
import { placeholdersOf } from './paths.ts';
import { styleOf } from './styles.ts';
import type { Binding, QueryParameter, Slashes } from './tool.ts';
import type { Entry } from './whitelist.ts';

/** What an entry of the whitelist adds to the document's own choices. */
export type OptIns = Pick<Entry, 'headerArgs' | 'slashArgs' | 'bodyType'>;

/** All that an agent could send to an operation, before a whitelist narrows it. */
export interface Arguments {
  schema: Schema;
  binding: Binding;
  converter: Converter;
  /** Required headers and cookies that are no arguments, and so must be credentials. */
  headers: string[];
  /** The headers that `headerArgs` could add. */
  optionalHeaders: string[];
}

/** An operation's own parameter replaces its path's of the same name, but not the marks on it. */
function parametersOf({ holders, path }: Operation): Node[][] {
  const declared = holders.flatMap(({ parameters }) => listOf(parameters));
  const implied = placeholdersOf(path).map((name) => ({ name, in: 'path', schema: { type: 'string' } }));
  const byPlace = new Map<string, Node[]>();
  for (const parameter of [...declared, ...implied]) {
    const fields = resolved(parameter);
    const [where, name] = [textOf(fields.in).toLowerCase(), textOf(fields.name)];
    const place = `${where} ${where === 'header' ? headerKey(name) : name}`;
    byPlace.set(place, [...(byPlace.get(place) ?? []), fields, ...chainOf(parameter)]);
  }
  return [...byPlace.values()];
}

const schemaOf = ({ schema, content }: Node) => schema ?? nodeOf(Object.values(nodeOf(content))[0]).schema;

function assertOptInsExist({ headerArgs = [], slashArgs }: OptIns, headers: string[], path: string): void {
  const header = headerArgs.find((name) => !headers.some((known) => headerKey(known) === headerKey(name)));
  if (header !== undefined)
    throw unsupported(
      `headerArgs names "${header}", which the route does not declare, or which is marked, carries a credential or steers the request.`,
    );
  const name = Object.keys(slashArgs ?? {}).find((given) => !placeholdersOf(path).includes(given));
  if (name !== undefined) throw unsupported(`slashArgs names "${name}", which is not in its path.`);
}

export function argumentsOf(operation: Operation, optIns: OptIns = {}): Arguments {
  const { method, path, keyHeaders } = operation;
  const wantedHeaders = (optIns.headerArgs ?? []).map(headerKey);
  const wantedSlashes = new Map(Object.entries(optIns.slashArgs ?? {}));
  const [sentHeaders, optionalHeaders]: [string[], string[]] = [[], []];
  const slashes = new Map<string, Slashes>();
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
    const markOnIt = () => markOn([...declarations, ...declarations.map(schemaOf)]);
    const isFreeHeader = place === 'header' && mayBeArgument(name, keyHeaders) && !markOnIt();
    if (isFreeHeader && !isOffered(parameter)) optionalHeaders.push(name);
    if (isFreeHeader && (isOffered(parameter) || wantedHeaders.includes(headerKey(name))))
      sentHeaders.push(name);
    else if (place !== 'path' && place !== 'query') {
      if (isRequired && !/^(?:idempotency-key|accept|content-type)$/i.test(name)) headers.push(name);
      continue;
    }
    if (place === 'path' && !placeholdersOf(path).includes(name)) continue;
    if (place === 'path' && (parameter.style ?? 'simple') !== 'simple')
      throw unsupported(`Its path parameter "${name}" has a style other than simple.`);
    const mark = markOnIt();
    const obstacle = mark && converter.withhold(name, mark);
    if (obstacle && isRequired) throw obstacle;
    if (obstacle) continue;
    const schema = converter.convert([schemaOf(parameter)]);
    const description = descriptionOf(parameter.description);
    add(name, { ...schema, ...(description && { description }) }, isRequired);
    if (place === 'query') query.push(styleOf(name, parameter, schema));
    const slash = place === 'path' && (wantedSlashes.get(name) ?? slashesOf(parameter));
    if (slash && slash !== 'refused') slashes.set(name, slash);
  }
  assertOptInsExist(optIns, sentHeaders, path);

  const body = bodyOf(operation, converter, optIns.bodyType);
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
    ...(body.encoding && { encoding: body.encoding }),
  };
  return {
    schema: {
      type: 'object',
      properties: Object.fromEntries(properties),
      required,
      additionalProperties: false,
    },
    binding: {
      method,
      path,
      query,
      body: sent,
      ...(sentHeaders.length > 0 && { headers: sentHeaders }),
      ...(slashes.size > 0 && { slashes: Object.fromEntries(slashes) }),
    },
    converter,
    headers,
    optionalHeaders,
  };
}
