import { specTypeSchemas, type Tool } from '@modelcontextprotocol/client';
import type { Definition } from '../../definitions/definition.ts';

const FAULT = 'handrail/fault';
const TYPES = new Set<unknown>(['string', 'number', 'integer', 'boolean', 'object', 'array', 'null']);
/** The keywords whose value is a schema or a list of them, and those whose value names schemas. */
const HOLD_SCHEMAS = ['items', 'prefixItems', 'additionalProperties', 'anyOf', 'oneOf', 'allOf', 'not'];
const NAME_SCHEMAS = ['properties', 'patternProperties', '$defs', 'definitions'];
const MAX_DEPTH = 64;

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Finds the mistakes for which a model's API rejects a whole request, and with it every other tool. */
function schemaFault(schema: unknown, path: string, depth = 0): string | null {
  if (schema === undefined || typeof schema === 'boolean') return null;
  if (!isObject(schema)) return `${path} is not a schema.`;
  if (depth > MAX_DEPTH) return `Its schema is nested past the limit of ${MAX_DEPTH} levels.`;
  const { type = [], required = [] } = schema;
  if (![type].flat().every((name) => TYPES.has(name)))
    return `${path} has the type ${JSON.stringify(type)}, which JSON Schema does not have.`;
  if (!Array.isArray(required)) return `${path}.required must be a list of names.`;
  const inner = [
    ...HOLD_SCHEMAS.flatMap((key) => [schema[key] ?? []].flat().map((child) => [key, child] as const)),
    ...NAME_SCHEMAS.flatMap((key) =>
      Object.entries(schema[key] ?? {}).map(([name, child]) => [`${key}.${name}`, child as unknown] as const),
    ),
  ];
  for (const [step, child] of inner) {
    const fault = schemaFault(child, `${path}.${step}`, depth + 1);
    if (fault) return fault;
  }
  return null;
}

function toolFault(tool: unknown, isModern: boolean): string | null {
  if (!isObject(tool)) return 'It is not an object.';
  const { inputSchema, outputSchema } = tool;
  if (!isObject(inputSchema) || inputSchema.type !== 'object')
    return 'inputSchema must have the type "object".';
  if (!isModern && isObject(outputSchema) && outputSchema.type !== 'object')
    return 'outputSchema must have the type "object".';
  const fault = schemaFault(inputSchema, 'inputSchema') ?? schemaFault(outputSchema, 'outputSchema');
  if (fault) return fault;
  const [issue] = specTypeSchemas.Tool['~standard'].validate(tool).issues ?? [];
  return issue ? `${(issue.path as string[] | undefined)?.join('.')}: ${issue.message}.` : null;
}

/**
 * The MCP library rejects a whole list for one bad definition. So each is replaced with a valid one that carries the
 * fault, which `withFault` reads. Returns null if all are sound.
 */
export function withStandIns(tools: unknown[], isModern: boolean): unknown[] | null {
  const faults = tools.map((tool) => toolFault(tool, isModern));
  if (faults.every((fault) => fault === null)) return null;
  return tools.map((tool, index) => {
    if (faults[index] === null) return tool;
    const name = isObject(tool) && typeof tool.name === 'string' ? tool.name : `#${index + 1}`;
    return { name, inputSchema: { type: 'object' }, _meta: { [FAULT]: faults[index] } };
  });
}

export function withFault(tool: Tool): Definition {
  const fault = tool._meta?.[FAULT];
  return typeof fault === 'string' ? { ...tool, fault } : tool;
}
