import { upgradeFromTwoToThree } from '@scalar/openapi-upgrader/2.0-to-3.0';
import { isNode, isSecret, isWithheld, listOf, nodeOf, textOf, UnreadableError, type Node } from './nodes.ts';
import { MULTIPART, URL_ENCODED } from './tool.ts';

const OPERATION = /^(?:get|put|post|delete|options|head|patch)$/i;
const SHARED_PARAMETER = '#/parameters/';
const LIST_STYLES: Record<string, string> = {
  csv: 'form',
  ssv: 'spaceDelimited',
  tsv: 'tabDelimited',
  pipes: 'pipeDelimited',
};

/** A parameter, then the shared one that it refers to. */
function declarationsOf(parameter: Node, root: Node): Node[] {
  const { $ref, ...siblings } = parameter;
  if (!textOf($ref).startsWith(SHARED_PARAMETER)) return [parameter];
  const name = decodeURIComponent(textOf($ref).slice(SHARED_PARAMETER.length));
  const shared = nodeOf(root.parameters)[name.replaceAll('~1', '/').replaceAll('~0', '~')];
  return isNode(shared) ? [siblings, shared] : [parameter];
}

/** One whole parameter for each name. A mark on any of its declarations stays on it. */
function wholeParameters(declared: unknown[], root: Node): Node[] {
  const byPlace = new Map<string, Node>();
  for (const declarations of declared.filter(isNode).map((given) => declarationsOf(given, root))) {
    const whole = Object.assign({}, ...declarations.toReversed()) as Node;
    const place = whole.in === 'body' ? 'body' : JSON.stringify([whole.in, whole.name, whole.$ref]);
    const parameter = byPlace.get(place) ?? whole;
    const mark = declarations.find(isWithheld);
    if (mark) parameter[isSecret(mark) ? 'x-secret' : 'x-human-only'] = true;
    if (parameter.collectionFormat === 'tsv' && parameter.in === 'query') parameter.style = LIST_STYLES.tsv;
    byPlace.set(place, parameter);
  }
  return [...byPlace.values()];
}

function formOf(fields: Node[], consumes: unknown[]): Node {
  const offers = (type: string) => consumes.some((given) => textOf(given).toLowerCase().startsWith(type));
  const isMultipart =
    !offers(URL_ENCODED) && (offers(MULTIPART) || fields.some(({ type }) => type === 'file'));
  const required = fields.filter((field) => field.required === true).map(({ name }) => name);
  const properties = Object.fromEntries(fields.map((field) => [textOf(field.name), field]));
  const joined = fields
    .filter(({ type, collectionFormat }) => type === 'array' && collectionFormat !== 'multi')
    .map(({ name, collectionFormat }) => {
      const style = LIST_STYLES[textOf(collectionFormat) || 'csv'];
      return [textOf(name), { style, explode: false }] as const;
    });
  const form = { schema: { type: 'object', properties, required }, encoding: Object.fromEntries(joined) };
  return { required: required.length > 0, content: { [isMultipart ? MULTIPART : URL_ENCODED]: form } };
}

/**
 * The converter drops a form field's marks and limits, a mark beside a parameter's `$ref`, and a response's schema when
 * `produces` is empty. It is given operations in which none of these can be lost.
 */
function spelledOut({ produces: _produces, ...operation }: Node, shared: unknown[], root: Node): Node {
  const all = wholeParameters([...listOf(operation.parameters), ...shared], root);
  const fields = all.filter((parameter) => parameter.in === 'formData');
  const consumes = [operation.consumes, root.consumes].map(listOf).find(({ length }) => length > 0);
  return {
    ...operation,
    consumes: consumes ?? ['application/json'],
    parameters: all.filter((parameter) => !fields.includes(parameter)),
    responses: Object.fromEntries(Object.entries(nodeOf(operation.responses)).filter(([, it]) => isNode(it))),
    ...(fields.length > 0 && { requestBody: formOf(fields, consumes ?? []) }),
  };
}

function pathItemOf({ parameters, ...item }: Node, root: Node): Node {
  const entries = Object.entries(item).map(([key, value]): [string, unknown] =>
    // The converter takes whatever a path holds for an operation. An empty mark is still a mark.
    [
      key,
      OPERATION.test(key) && isNode(value) ? spelledOut(value, listOf(parameters), root) : (value ?? true),
    ],
  );
  return Object.fromEntries(entries);
}

/** A Swagger 2.0 document as OpenAPI 3.0. */
export function fromSwagger({ produces: _produces, ...root }: Node): Node {
  try {
    const paths = Object.entries(nodeOf(root.paths)).map(([path, item]) => [
      path,
      pathItemOf(nodeOf(item), root),
    ]);
    const schemes = listOf(root.schemes);
    return upgradeFromTwoToThree({
      ...root,
      swagger: '2.0',
      schemes: schemes.includes('http') && !schemes.includes('https') ? ['http'] : ['https'],
      paths: Object.fromEntries(paths),
    });
  } catch (error) {
    throw new UnreadableError(
      `The document cannot be converted from Swagger 2.0. ${(error as Error).message}.`,
    );
  }
}
