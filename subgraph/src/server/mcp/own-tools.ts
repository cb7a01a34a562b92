import type { CallToolRequestParams, CallToolResult, Tool } from '@modelcontextprotocol/server';
import { OperationTypeNode, subscribe } from 'graphql';
import { z } from 'zod';
import { Context } from '../../context.ts';
import { markHeard } from '../../actions/holds/heard.ts';
import type { HeldAction } from '../../actions/holds/held-action.entity.ts';
import type { Relay } from '../../actions/holds/relay.ts';
import { PERFORMED_STATES } from '../../actions/holds/states.ts';
import type { Services } from '../../services.ts';
import { MCP_WHITELIST, WAIT_TOOL } from '../../surfaces/mcp-whitelist.ts';
import { operationOf, type Arguments, type Operation, type Outcome } from '../../surfaces/operations.ts';
import { executionOf, outcomeOf, runOperation } from '../run-operation.ts';
import { subgraph } from '../schema.ts';
import { HoldProgress, standingText } from './hold-progress.ts';
import { toolError } from './results.ts';
import type { McpCaller, ToolSource } from './tool-source.ts';

// The longest wait stays under the 60 s after which most MCP clients give up.
const WAIT_INPUT = z.strictObject({
  id: z.string().min(1).describe("The held action's id."),
  seconds: z.int().min(1).max(50).nullish().describe('How long to wait at most. The default is 30.'),
});

/** An approved action with no connection is the agent's own to perform, so nothing more will come of waiting. */
const isPending = ({ state, connectionId }: Pick<HeldAction, 'state' | 'connectionId'>) =>
  state === 'WAITING' || (connectionId !== null && (state === 'APPROVED' || state === 'EXECUTING'));

/** Whether an answer shows one held action's result or its "not yet", in which case the agent counts as having seen the outcome. */
const isOutcome = (data: unknown): data is HeldAction =>
  typeof data === 'object' &&
  data !== null &&
  'result' in data &&
  'state' in data &&
  (PERFORMED_STATES.includes(data.state as HeldAction['state']) ||
    (data as Partial<HeldAction>).mayAskAgain === true);

async function awaitOutcome(
  context: Context,
  operation: Operation,
  args: Arguments,
  relay: Relay | undefined,
): Promise<Outcome> {
  const changes = await subscribe(executionOf(context, operation, args));
  if (!(Symbol.asyncIterator in changes)) return outcomeOf(context, changes);
  const stop = () => void changes.return();
  const departure = context.departure();
  const timer = setTimeout(stop, departure.aborted ? 0 : Number(args.seconds ?? 30) * 1000);
  departure.addEventListener('abort', stop);
  const { services, machine } = context;
  const stopListening = services.platform.changes.listen(machine.workspaceId, ({ topic, ids }) => {
    // The key has been revoked.
    if (topic === 'ACCESS' && ids?.includes(machine.id)) stop();
  });
  const progress = new HoldProgress(relay?.progress);
  let latest: Outcome = { error: 'Handrail could not read the held action in time. Wait again.' };
  try {
    for await (const change of changes) {
      latest = outcomeOf(context, change);
      if ('error' in latest || !isPending(latest.data as HeldAction)) break;
      const hold = latest.data as HeldAction;
      const reviewUrl = services.heldActions.reviewUrl({ id: hold.id, workspaceId: machine.workspaceId });
      progress.show(standingText(hold, reviewUrl));
    }
    return latest;
  } finally {
    clearTimeout(timer);
    stopListening();
    departure.removeEventListener('abort', stop);
    await progress.end();
  }
}

function definitionOf({ name, description, input, kind }: Operation): Tool {
  const readOnlyHint = kind !== OperationTypeNode.MUTATION;
  return {
    name,
    description,
    inputSchema: z.toJSONSchema(input) as Tool['inputSchema'],
    annotations: { readOnlyHint, destructiveHint: false, openWorldHint: false },
  };
}

/** Offers the tools of the whitelist. They do not pass through the gate, so they answer during a pause. */
export class OwnTools implements ToolSource {
  readonly #operations = MCP_WHITELIST.map((tool): Operation => ({
    ...operationOf(subgraph().schema, tool),
    ...(tool.name === WAIT_TOOL && { input: WAIT_INPUT }),
  }));
  readonly #definitions = this.#operations.map(definitionOf);

  constructor(private readonly services: Services) {}

  async list(): Promise<Tool[]> {
    return this.#definitions;
  }

  async call(
    { agent, departure, relay }: McpCaller,
    params: CallToolRequestParams,
  ): Promise<CallToolResult | null> {
    const operation = this.#operations.find(({ name }) => name === params.name);
    if (!operation) return null;
    const { masking, database } = this.services.platform;
    const { data: args, error } = operation.input.safeParse(params.arguments ?? {});
    if (error) return toolError(await masking.error(z.prettifyError(error)));

    const waits = operation.kind === OperationTypeNode.SUBSCRIPTION;
    const context = new Context(this.services, agent, waits ? 'socket' : 'http', departure);
    const outcome = await (waits
      ? awaitOutcome(context, operation, args, relay)
      : runOperation(context, operation, args));
    if ('error' in outcome) return toolError(await masking.error(outcome.error));
    if (isOutcome(outcome.data)) await markHeard(database, outcome.data, departure());
    return { content: [{ type: 'text', text: JSON.stringify(await masking.json(outcome.data)) }] };
  }
}
