import type { Converter } from './converter.ts';
import type { Operation } from './document.ts';
import type { Schema } from './keywords.ts';
import { formsOfValue, isFile, markOn, partsOf } from './marks.ts';
import { chainOf, listOf, nodeOf, resolved, textOf, unsupported, type Node } from './nodes.ts';
import { styleOf } from './styles.ts';
import { MULTIPART, URL_ENCODED, type QueryParameter } from './tool.ts';

const JSON_TYPE = /^(?:application|text)\/(?:[\w.-]+\+)?json$/;
const ANY_TYPE = /^(?:\*\/\*|application\/\*(?:\+json)?)$/;
const JSON_PATCH = 'application/json-patch+json';

/** In order of preference. A JSON Patch names its fields in text, where no mark or `omitArgs` can reach them. */
const SENDABLE: ((type: string) => boolean)[] = [
  (type) => JSON_TYPE.test(type) && type !== JSON_PATCH && !type.includes('strategic'),
  (type) => JSON_TYPE.test(type) && type !== JSON_PATCH,
  (type) => type === JSON_PATCH,
  (type) => type === URL_ENCODED,
  (type) => ANY_TYPE.test(type),
  (type) => type === MULTIPART,
];

const essenceOf = (type: string) => type.split(';')[0]!.trim().toLowerCase();

function chooseType(types: string[], wanted: string | null | undefined): string | undefined {
  const sendable = SENDABLE.flatMap((fits) => types.filter((type) => fits(essenceOf(type))));
  if (!wanted) return sendable[0];
  const chosen = sendable.find((type) => essenceOf(type) === essenceOf(wanted));
  if (chosen) return chosen;
  throw unsupported(`bodyType is ${wanted}, but it can be ${sendable.join(' or ') || 'nothing here'}.`);
}

/** A form without its optional files. One that needs a file, or has nothing else, cannot be sent. */
function textFields(schema: Schema, source: unknown): Schema {
  const parts = partsOf([source]);
  const files = parts
    .flatMap(({ properties }) => Object.entries(nodeOf(properties)))
    .flatMap(([name, field]) => (isFile(field) ? name : []));
  const needed = files.find((name) => parts.some(({ required }) => listOf(required).includes(name)));
  if (needed) throw unsupported(`It needs the file "${needed}", and Handrail uploads no files.`);
  if (files.length === 0) return schema;
  const properties = Object.entries(schema.properties ?? {}).filter(([name]) => !files.includes(name));
  if (properties.length === 0) throw unsupported('It only takes a file, and Handrail uploads no files.');
  return { ...schema, properties: Object.fromEntries(properties), additionalProperties: false };
}

function encodingOf({ encoding }: Node, schema: Schema): QueryParameter[] {
  const fields = Object.assign({}, ...(schema.anyOf ?? [schema]).map((form) => form.properties)) as Node;
  return Object.entries(nodeOf(encoding)).flatMap(([name, given]): QueryParameter[] => {
    const { style, explode, contentType } = nodeOf(given);
    if (!Object.hasOwn(fields, name)) return [];
    if (style !== undefined || explode !== undefined)
      return [styleOf(name, { style, explode }, fields[name] as Schema)];
    return JSON_TYPE.test(essenceOf(textOf(contentType))) ? [{ name, style: 'json' }] : [];
  });
}

/** The body that an operation takes, in the best of its media types, or in the one that the whitelist wants. */
export function bodyOf({ method, fields }: Operation, converter: Converter, wanted?: string | null) {
  const { content, required } = resolved(fields.requestBody);
  const types = Object.keys(nodeOf(content));
  const type = chooseType(types, wanted);
  const canHaveBody = method !== 'GET' && method !== 'HEAD';
  if (!type || !canHaveBody) {
    if (required !== true && (types.length === 0 || !canHaveBody)) return null;
    const kind = canHaveBody ? types.join(' or ') : `sent with ${method}`;
    throw unsupported(`Its body is ${kind}, and Handrail sends only JSON and forms of text.`);
  }
  const media = nodeOf(nodeOf(content)[type]);
  const mark = markOn([...chainOf(fields.requestBody), media.schema]);
  if (mark) throw converter.withhold('body', mark);
  const whole = converter.convert([media.schema]);
  const obstacles = (whole.anyOf ?? [whole]).map((branch) => converter.obstacles.get(branch));
  if (obstacles.every(Boolean)) throw obstacles[0]!;

  const declared = essenceOf(type);
  const isForm = declared === URL_ENCODED || declared === MULTIPART;
  const isVague = ANY_TYPE.test(declared);
  if (declared === MULTIPART && !(whole.anyOf ?? [whole]).every(({ properties }) => properties))
    throw unsupported('Its multipart body names no fields, and Handrail uploads no files.');
  const branchFields = formsOfValue(media.schema).flatMap(({ properties }) =>
    Object.values(nodeOf(properties)),
  );
  const hasFileInBranch = declared === MULTIPART && whole.anyOf && branchFields.some(isFile);
  if (hasFileInBranch || (isVague && isFile(media.schema)))
    throw unsupported('Its body holds a file, and Handrail uploads no files.');
  const schema = isForm ? textFields(whole, media.schema) : whole;
  const encoding = isForm ? encodingOf(media, schema) : [];
  const mediaType = isVague ? 'application/json' : declared;
  return { schema, mediaType, required: required === true, ...(encoding.length > 0 && { encoding }) };
}
