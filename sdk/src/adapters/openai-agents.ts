import {
  RunContext,
  tool,
  type ToolInputParameters,
  type ToolOptions,
  type UnknownContext,
} from '@openai/agents';
import type { GuardOptions, Tool } from '../guard.ts';
import type { Handrail } from '../handrail.ts';
import { explainOrThrow, noteOn, withNote } from './results.ts';

interface StandardSchema {
  '~standard'?: { validate(input: unknown): Promise<{ issues?: readonly { message: string }[] }> };
}

/**
 * Takes the place of OpenAI Agents' `tool()`. It wraps the definition, since a finished tool turns its errors into
 * text and a failure would be recorded as a success. A hold or a refusal reaches the model as the tool's output.
 */
export function guardedTool<Parameters extends ToolInputParameters = undefined, Context = UnknownContext>(
  handrail: Handrail,
  definition: ToolOptions<Parameters, Context> & { name: string },
  options: GuardOptions = {},
) {
  type Execute = (
    input: unknown,
    context?: RunContext<Context>,
    details?: { signal?: AbortSignal },
  ) => unknown;
  const execute = definition.execute as Execute;
  const within = (context = new RunContext<Context>(), details?: object): Tool<unknown> => ({
    name: guarded.name,
    execute: (input) => execute(input, context, details),
    async checkEdit(input) {
      const checked = await (definition.parameters as StandardSchema | undefined)?.['~standard']?.validate(
        input,
      );
      if (checked?.issues) throw new Error(checked.issues.map(({ message }) => message).join('; '));
    },
  });
  const ask: Execute = async (input, context, details) => {
    try {
      const call = { ...options, signal: details?.signal };
      const performed = await handrail.attempt(within(context, details), input, call);
      const note = noteOn(performed);
      return note ? withNote(note, performed.result) : performed.result;
    } catch (error) {
      // The framework's own text for an error tells the model to try again.
      return explainOrThrow(error);
    }
  };
  const guarded = tool<Parameters, Context>({ ...definition, execute: ask } as ToolOptions<
    Parameters,
    Context
  >);
  handrail.register(within());
  return guarded;
}
