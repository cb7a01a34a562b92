import { createContext, Script } from 'node:vm';
import { Validator, type OutputUnit, type Schema as JsonSchema } from '@cfworker/json-schema';
import { storableText } from '../../../platform/input.ts';
import type { Schema } from './check/keywords.ts';
import { isNode } from './check/nodes.ts';
import type { RestTool } from './check/tool.ts';
import { acceptedSchema, readArguments } from './read-arguments.ts';
import { BadCall, buildRequest, type RestRequest } from './request.ts';

const TIME_LIMIT_MS = 1000;
const WRAPPERS = new Set(['properties', 'items', '$ref', 'anyOf']);

const validators = new WeakMap<RestTool, { schema: Schema; validator: Validator }>();
const sandbox = createContext();
const runWork = new Script('work()');

/** A document's pattern or recursive union can take for ever on a value that an agent chooses. */
function inTime<Result>(work: () => Result): Result {
  try {
    return runWork.runInContext(Object.assign(sandbox, { work }), { timeout: TIME_LIMIT_MS }) as Result;
  } catch (error) {
    if ((error as { code?: string }).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
    throw new BadCall('Its arguments took too long to check. Send shorter or simpler ones.');
  } finally {
    sandbox.work = null;
  }
}

/** `options.force` is a key of that name, or `force` inside `options`, in any case. */
function holds(value: unknown, path: string): boolean {
  if (Array.isArray(value)) return value.some((item) => holds(item, path));
  if (!isNode(value)) return false;
  return Object.entries(value).some(([key, child]) => {
    const name = key.toLowerCase();
    return name === path || (path.startsWith(`${name}.`) && holds(child, path.slice(name.length + 1)));
  });
}

function explain(errors: OutputUnit[]): string {
  const first = errors.find(({ keyword }) => !WRAPPERS.has(keyword) && keyword !== 'additionalProperties');
  const { keyword, instanceLocation, error } = first ?? errors[0]!;
  const place = decodeURI(instanceLocation).split('/').slice(1).join('.');
  if (keyword === 'false') return `${place} is not an argument that agents may send. Leave it out.`;
  return `${place ? `${place}: ` : ''}${error.replace(/^Instance/, 'It')}`;
}

/** The request that a call stands for, or why it may not be made. */
export function checkCall(tool: RestTool, payload: unknown): RestRequest | { problem: string } {
  if (!validators.has(tool)) {
    const schema = acceptedSchema(tool);
    validators.set(tool, { schema, validator: new Validator(schema as JsonSchema, '2020-12') });
  }
  const { schema, validator } = validators.get(tool)!;
  try {
    return inTime(() => {
      const { checked, sent: args } = readArguments(tool, schema, payload);
      const { valid, errors } = validator.validate(checked);
      if (!valid) throw new BadCall(explain(errors));
      const extra = tool.notInBody?.find((path) => holds(args.body, path));
      if (extra) throw new BadCall(`body.${extra} is not an argument that agents may send. Leave it out.`);
      return buildRequest(tool, args);
    });
  } catch (error) {
    if (!(error instanceof BadCall)) throw error;
    return { problem: `${tool.name} was not called. ${storableText(error.message, 500)}` };
  }
}
