import type { CallToolResult } from '@modelcontextprotocol/server';
import type { GateVerdict } from '../../actions/gate/gate.types.ts';
import type { Services } from '../../services.ts';
import type { Route } from '../../settings/snapshot.ts';
import { WAIT_TOOL } from '../../surfaces/mcp-whitelist.ts';
import { withIntegersTagged } from '../../tools/kinds/mcp/exact-results.ts';

const text = (value: string) => ({ type: 'text', text: value }) as const;

export const toolError = (message: string): CallToolResult => ({ content: [text(message)], isError: true });

/** A webhook's, a queue's or a mail server's answer, which is any JSON. */
function plainResult({ result, error, message }: GateVerdict): CallToolResult {
  const body = typeof result === 'string' ? result : JSON.stringify(result ?? undefined);
  const lines = error ? [`${message} ${error}`, body] : [body || 'Done.'];
  return { content: lines.filter(Boolean).map(text), ...(error && { isError: true }) };
}

/** `native` says that the result is already a tool result, which goes back as it came. */
function performedResult(verdict: GateVerdict, native: boolean, edit: unknown): CallToolResult {
  const result =
    native && verdict.result ? withIntegersTagged(verdict.result as CallToolResult) : plainResult(verdict);
  if (edit === undefined) return result;
  const shown = edit === null ? 'could not be read.' : `were: ${JSON.stringify(edit)}`;
  const note = `A person edited this call before it ran. Its arguments ${shown}`;
  return { ...result, content: [...result.content, text(note)] };
}

/**
 * Marks a result as the replay of an earlier call. A caller that sent an idempotency key expects the same answer, so
 * its text gets no note.
 */
export function labelledReplay(result: CallToolResult, verdict: GateVerdict, keyed: boolean): CallToolResult {
  const { outcome, replayed, heldAction, message } = verdict;
  if (!replayed) return result;
  const said = result.content.some((block) => block.type === 'text' && block.text.startsWith(message));
  return {
    ...result,
    content: keyed || said ? result.content : [...result.content, text(message)],
    _meta: { ...result._meta, 'handrail/verdict': { outcome, replayed, heldActionId: heldAction?.id } },
  };
}

/** Adds people's answers to the agent's escalations, unless the result already quotes them. */
export function withAnswers(result: CallToolResult, { escalationAnswers }: GateVerdict): CallToolResult {
  const unsaid = escalationAnswers.filter(
    (answer) => !result.content.some((block) => block.type === 'text' && block.text.includes(answer)),
  );
  return { ...result, content: [...result.content, ...unsaid.map(text)] };
}

/**
 * A hold is marked as an error too. Otherwise a program would take it for success, and a client
 * would reject it for lacking the tool's structured output.
 */
function unperformedResult(verdict: GateVerdict, reviewUrl: string | undefined): CallToolResult {
  const { outcome, rail, reason, message, heldAction } = verdict;
  const review = heldAction?.state === 'WAITING' ? ` A person can decide at ${reviewUrl}` : '';
  const wait = heldAction ? `To wait for it, call ${WAIT_TOOL} with {"id":"${heldAction.id}"}.` : '';
  const said =
    outcome === 'HOLD'
      ? `Pending, not failed: ${message} ${wait}${review}`
      : `${outcome === 'REFUSE' ? 'Refused by Handrail: ' : ''}${message}`;
  const details = { outcome, rail, reason, heldActionId: heldAction?.id, reviewUrl };
  return { ...toolError(said), _meta: { 'handrail/verdict': details } };
}

/** The gate's answer about a call along `route`, as a tool result. */
export async function resultOf(
  { heldActions, heldContent, platform }: Services,
  verdict: GateVerdict,
  route: Route | undefined,
): Promise<CallToolResult> {
  const hold = verdict.heldAction;
  if (verdict.outcome !== 'PERFORMED') return unperformedResult(verdict, hold && heldActions.reviewUrl(hold));
  // The outcome may already count as heard, and a retry after an error would then be a new action.
  const unread = (error: unknown) => {
    platform.log.error({ err: error, heldActionId: hold?.id }, 'The edit of a held action could not be read');
    return null;
  };
  const edit = hold?.edited ? await heldContent.read(hold, 'envelope').catch(unread) : undefined;
  return performedResult(verdict, route?.definition !== undefined, edit);
}
