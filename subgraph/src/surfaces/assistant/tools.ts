import { tool, type Tool } from 'ai';
import { OperationTypeNode, type GraphQLSchema } from 'graphql';
import { z } from 'zod';
import { ASSISTANT_ENTRIES, type AssistantEntry } from '../assistant-entries.ts';
import { dialogOf, fillLink } from '../dialogs.ts';
import { argumentsOf, operationOf, type Arguments, type Operation, type Outcome } from '../operations.ts';

const MAX_CALLS = 24;
const MAX_RESULT_CHARACTERS = 30_000;
const MAX_LINK_CHARACTERS = 4000;

const OFFERED =
  'Nothing has changed. The person now has a link to the dialog, and may or may not confirm it.';
const CUT = '… [Cut short. Ask for fewer rows, or tell the person that you saw only a part.]';

/** All that a model's tools can reach. */
export interface Means {
  schema: GraphQLSchema;
  /** Runs a query as the person. */
  read: (operation: Operation, args: Arguments) => Promise<Outcome>;
  mask: (value: unknown) => Promise<unknown>;
}

/** What a call gave: `text` for the model, and for a dialog `link` for the person. */
export interface ToolOutput {
  text: string;
  link?: string;
}

function prepare({ schema, read, mask }: Means, entry: AssistantEntry) {
  if (entry.requiresConfirmation) {
    const { field, args } = dialogOf(schema, entry);
    const limited = Object.entries(entry.onlyArgs ?? {}).map(
      ([name, values]) => [name, z.enum(values)] as const,
    );
    return {
      description: `Offers the person a dialog, and changes nothing itself. If they confirm: ${field.description}`,
      input: argumentsOf(args).extend(Object.fromEntries(limited)),
      async call(given: Arguments): Promise<ToolOutput> {
        const link = fillLink(entry.link, (await mask(given)) as Arguments);
        return link.length > MAX_LINK_CHARACTERS
          ? { text: 'That is too long. Shorten it.' }
          : { text: OFFERED, link };
      },
    };
  }
  const operation = operationOf(schema, entry);
  if (operation.kind !== OperationTypeNode.QUERY) throw new Error(`The assistant cannot run ${entry.field}.`);
  return {
    ...operation,
    async call(given: Arguments): Promise<ToolOutput> {
      // The result is masked before it is shortened, because half a credential would not be recognised.
      const text = JSON.stringify(await mask(await read(operation, given)));
      const fits = text.length <= MAX_RESULT_CHARACTERS;
      return { text: fits ? text : text.slice(0, MAX_RESULT_CHARACTERS).toWellFormed() + CUT };
    },
  };
}

/** The tools for one question, which share one allowance of calls. */
export function toolsFor(means: Means): Record<string, Tool<Arguments, ToolOutput>> {
  let calls = 0;
  const tools = ASSISTANT_ENTRIES.map((entry) => {
    const prepared = prepare(means, entry);
    const made = tool<Arguments, ToolOutput>({
      description: prepared.description,
      inputSchema: prepared.input,
      execute: (args) =>
        ++calls > MAX_CALLS ? { text: 'No more calls for this question. Answer now.' } : prepared.call(args),
      toModelOutput: ({ output }) => ({ type: 'text', value: output.text }),
    });
    return [entry.name, made] as const;
  });
  return Object.fromEntries(tools);
}
