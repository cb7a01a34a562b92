import { asSchema, type Tool as AiTool, type ToolExecutionOptions, type ToolSet } from 'ai';
import { HandrailError, isInconclusive, OutcomeUnknownError } from '../errors.ts';
import type { GuardOptions, Tool } from '../guard.ts';
import type { Handrail } from '../handrail.ts';
import { isStream, noteOn, unknownOutcome, withNote } from './results.ts';

/** A streaming tool does its work as it is read, and its last value is its result. */
async function finalValue(output: unknown): Promise<unknown> {
  if (!isStream(output)) return output;
  let last: unknown;
  for await (last of output);
  return last;
}

function guardTool(handrail: Handrail, name: string, tool: AiTool, options: GuardOptions): AiTool {
  const { execute } = tool;
  if (!execute) {
    const message = `${name} has no execute function, so it would run unguarded. Leave it out of guardTools.`;
    throw new HandrailError('BAD_USER_INPUT', message);
  }
  const within = (call?: ToolExecutionOptions): Tool<unknown> => ({
    name,
    execute: (input, { heldAction }) =>
      finalValue(execute.call(tool, input, call ?? { toolCallId: heldAction!.id, messages: [] })),
    async checkEdit(input) {
      const checked = await asSchema(tool.inputSchema).validate?.(input);
      if (checked?.success === false) throw checked.error;
    },
  });
  handrail.register(within());

  const notes = new Map<string, string>();
  return {
    ...tool,
    async execute(input, call) {
      const performed = await handrail
        .attempt(within(call), input, {
          ...options,
          signal: call.abortSignal,
        })
        .catch((cause: unknown) => {
          // The model reads only the error's message.
          throw isInconclusive(cause) ? new OutcomeUnknownError(unknownOutcome(cause), { cause }) : cause;
        });
      const note = noteOn(performed);
      if (note) notes.set(call.toolCallId, note);
      return performed.result;
    },
    async toModelOutput(call) {
      const output = (await tool.toModelOutput?.(call)) ?? {
        type: typeof call.output === 'string' ? 'text' : 'json',
        value: call.output ?? null,
      };
      const note = notes.get(call.toolCallId);
      if (note === undefined || !('value' in output)) return output;
      if (output.type === 'content')
        return { ...output, value: [{ type: 'text', text: note }, ...output.value] };
      return { type: 'text', value: withNote(note, output.value) };
    },
  };
}

/** Guards the tools of the Vercel AI SDK, each under its key. A hold or a refusal reaches the model as the tool's error. */
export function guardTools<Tools extends ToolSet>(
  handrail: Handrail,
  tools: Tools,
  options: GuardOptions = {},
): Tools {
  const guarded = Object.entries(tools).map(([name, tool]) => [
    name,
    guardTool(handrail, name, tool, options),
  ]);
  return Object.fromEntries(guarded) as Tools;
}
