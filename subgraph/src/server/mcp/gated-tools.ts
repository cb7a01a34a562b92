import type { CallToolRequestParams, CallToolResult, Tool } from '@modelcontextprotocol/server';
import { cancelHold } from '../../actions/holds/cancel.ts';
import type { HeldAction } from '../../actions/holds/held-action.entity.ts';
import { modelSafeName } from '../../tools/definitions/tool-names.ts';
import { badInput } from '../../platform/errors.ts';
import { judge } from '../../policy/gate.ts';
import type { Services } from '../../services.ts';
import { withoutPauses, type Snapshot } from '../../settings/snapshot.ts';
import { HoldProgress, standingText } from './hold-progress.ts';
import { taskResult } from './hold-tasks.ts';
import { labelledReplay, resultOf, withAnswers } from './results.ts';
import type { McpCaller, ToolSource } from './tool-source.ts';

/**
 * The settings without pauses, safe mode, roles and rules. Clients cache the tool list, so a refusal that is temporary or
 * depends on arguments must hide no tool.
 */
const lasting = (settings: Snapshot): Snapshot => ({
  ...withoutPauses(settings),
  safeMode: false,
  classify(tool) {
    const found = settings.classify(tool);
    return found && { ...found, roles: [] };
  },
  rulesFor: () => [],
});

function metaText({ _meta: meta }: CallToolRequestParams, name: string): string | undefined {
  const value = meta?.[name];
  if (value === undefined || typeof value === 'string') return value;
  throw badInput(`_meta["${name}"] must be text.`);
}

/**
 * Offers every tool that a connection performs. It must be the last source, because it accepts any name so that the
 * gate records the attempt.
 */
export class GatedTools implements ToolSource {
  constructor(private readonly services: Services) {}

  /**
   * Lists the stored definitions, so that no upstream server can delay the list or put text in it that an owner has
   * not accepted.
   */
  async list({ agent: { workspaceId, agentId } }: McpCaller): Promise<Tool[]> {
    const { definitions } = this.services;
    const settings = lasting(await this.services.settings.cached(workspaceId));
    const pinned = new Map((await definitions.list({ workspaceId })).map((tool) => [tool.name, tool]));
    await definitions.checkThoseNotSeenLately(workspaceId);
    return [...settings.routes].flatMap(([tool, route]) => {
      if (judge(settings, { agentId, tool, payload: {} }).decisive?.outcome === 'REFUSE') return [];
      const definition = route.definition
        ? pinned.get(tool)?.accepted
        : definitions.describeUnlisted(tool, route);
      return definition ? [{ ...definition, name: modelSafeName(tool) }] : [];
    });
  }

  /** If the database is away, the gate refuses the call and says why. */
  async inputSchema({ agent }: McpCaller, name: string): Promise<Tool['inputSchema'] | undefined> {
    const { settings, definitions } = this.services;
    const snapshot = await settings.cached(agent.workspaceId).catch(() => undefined);
    const route = snapshot?.routes.get(name);
    return route && definitions.acceptedSchema(route).catch(() => undefined);
  }

  async call(caller: McpCaller, params: CallToolRequestParams): Promise<CallToolResult> {
    const { settings, gate, heldActions } = this.services;
    const { agent, waitSeconds, departure, relay, takesTasks } = caller;
    const { routes } = await settings.cached(agent.workspaceId);
    const { name } = params;
    const tool = routes.has(name)
      ? name
      : ([...routes.keys()].find((key) => modelSafeName(key) === name) ?? name);
    const input = {
      tool,
      payload: params.arguments ?? {},
      runId: metaText(params, 'handrail/runId') ?? caller.runId,
      idempotencyKey: metaText(params, 'handrail/idempotencyKey'),
      waitSeconds: takesTasks ? 0 : waitSeconds,
    };
    // The MCP library has made a copy of the request's arguments, so both are emptied.
    const onWait = () => {
      for (const key of Object.keys(params.arguments ?? {})) delete params.arguments![key];
      caller.dropArguments();
    };
    const progress = new HoldProgress(relay?.progress);
    const onHold = (hold: HeldAction) => progress.show(standingText(hold, heldActions.reviewUrl(hold)));
    const verdict = await gate
      .ask(agent, input, { perform: true, departure, onWait, onHold, relay })
      .finally(() => progress.end());
    const pending = verdict.outcome === 'HOLD' ? verdict.heldAction : undefined;
    if (pending) this.#withdrawIfCancelled(pending, caller.cancellation.explicit);
    if (pending && takesTasks) return taskResult(this.services, pending);
    const result = await resultOf(this.services, verdict, routes.get(tool));
    if (verdict.outcome !== 'PERFORMED') return result;
    return withAnswers(labelledReplay(result, verdict, input.idempotencyKey !== undefined), verdict);
  }

  #withdrawIfCancelled(hold: HeldAction, cancelled: AbortSignal): void {
    const { database, log } = this.services.platform;
    const withdraw = () =>
      void cancelHold(database, hold).catch((error: unknown) =>
        log.error({ err: error, heldActionId: hold.id }, 'The hold of a cancelled call could not be ended'),
      );
    if (cancelled.aborted) withdraw();
    else cancelled.addEventListener('abort', withdraw);
  }
}
