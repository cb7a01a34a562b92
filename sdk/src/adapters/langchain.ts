import type { CallbackManagerForToolRun } from '@langchain/core/callbacks/manager';
import { isDirectToolOutput } from '@langchain/core/messages';
import type { RunnableConfig } from '@langchain/core/runnables';
import { DynamicStructuredTool, Tool as StringTool, type StructuredTool } from '@langchain/core/tools';
import { interopParseAsync, isInteropZodSchema } from '@langchain/core/utils/types';
import type { GuardOptions, Tool } from '../guard.ts';
import type { Handrail } from '../handrail.ts';
import { explainOrThrow, isStream, noteOn, withNote } from './results.ts';

/** A streaming tool yields events as it works, and returns its result. */
async function returnedValue(output: unknown, manager?: CallbackManagerForToolRun): Promise<unknown> {
  if (!isStream(output)) return output;
  for (const events = output[Symbol.asyncIterator](); ;) {
    const step = await events.next();
    if (step.done) return step.value;
    await manager?.handleToolEvent(step.value);
  }
}

function guardTool(handrail: Handrail, tool: StructuredTool, options: GuardOptions): StructuredTool {
  const { name, description, schema, returnDirect, responseFormat, defaultConfig, metadata, extras } = tool;
  const within = (manager?: CallbackManagerForToolRun, config?: RunnableConfig): Tool<unknown> => ({
    name,
    // `invoke` would parse the input a second time, and a transform could then change what was approved.
    execute: async (input) =>
      returnedValue(await tool['_call'](input, manager, config ?? defaultConfig ?? {}), manager),
    checkEdit: (input) =>
      isInteropZodSchema(schema) && interopParseAsync(schema, tool instanceof StringTool ? { input } : input),
  });
  handrail.register(within());

  const paired = responseFormat === 'content_and_artifact';
  async function func(input: unknown, manager?: CallbackManagerForToolRun, config?: RunnableConfig) {
    try {
      const call = { ...options, signal: config?.signal };
      const performed = await handrail.attempt(within(manager, config), input, call);
      const { result } = performed;
      const note = noteOn(performed);
      if (!note || isDirectToolOutput(result)) return result;
      const [content, artifact] = paired ? (result as unknown[]) : [result];
      const noted = withNote(note, content);
      return paired ? [noted, artifact] : noted;
    } catch (error) {
      // The framework's own text for an error tells the model to fix its mistakes.
      const told = explainOrThrow(error);
      return paired ? [told, null] : told;
    }
  }
  const fields = { name, description, schema, returnDirect, responseFormat, defaultConfig, metadata, extras };
  return new DynamicStructuredTool({ ...fields, func });
}

/** Guards LangChain tools, each under its name. A hold or a refusal reaches the model as the tool's output. */
export function guardTools(
  handrail: Handrail,
  tools: readonly StructuredTool[],
  options: GuardOptions = {},
): StructuredTool[] {
  return tools.map((tool) => guardTool(handrail, tool, options));
}
