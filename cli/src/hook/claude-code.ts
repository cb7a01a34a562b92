import { Handrail, type HeldAction, type Outcome, type Verdict } from '@handrail/sdk';
import { saveClaim, takeClaim } from './claims.ts';
import { readEvent, type ToolEvent } from './event.ts';
import { goesThroughGateway } from './gateway.ts';
import { inputFor, payloadOf } from './payload.ts';

const TIMEOUT_MS = 5000;

const NOT_THE_GATEWAY =
  " If this server is Handrail's gateway, add it with `claude mcp add` in the user or local scope.";

async function ask(handrail: Handrail, event: ToolEvent, waitSeconds: number): Promise<Verdict> {
  const input = { tool: event.tool_name, payload: payloadOf(event) };
  const verdict = await handrail.evaluate(input);
  if (verdict.outcome !== 'HOLD' || waitSeconds === 0) return verdict;
  return handrail.evaluate({ ...input, waitSeconds, waitingFor: verdict.heldAction?.id });
}

function whyNot({ outcome, message, reason, heldAction }: Verdict, { tool_name: tool }: ToolEvent): string {
  if (outcome === 'HOLD') return `${message} A person can decide it at ${heldAction?.reviewUrl}`;
  return message + (reason === 'UNCLASSIFIED_ACTION' && tool.startsWith('mcp__') ? NOT_THE_GATEWAY : '');
}

async function letRun(
  handrail: Handrail,
  event: ToolEvent,
  { id, payload, edited }: HeldAction,
  claimToken: string,
) {
  try {
    const updatedInput = inputFor(event, payload);
    saveClaim(event, { id, claimToken });
    const note = `A person edited this call before approving it. It runs with ${JSON.stringify(updatedInput)}.`;
    return {
      hookEventName: 'PreToolUse',
      permissionDecision: 'allow',
      permissionDecisionReason: 'A person approved this in Handrail.',
      updatedInput,
      ...(edited && { additionalContext: note }),
    };
  } catch (error) {
    await handrail.complete({ id, claimToken }, { error: (error as Error).message }, TIMEOUT_MS);
    throw error;
  }
}

async function beforeCall(event: ToolEvent, waitSeconds: number): Promise<object | null> {
  if (goesThroughGateway(event)) return null;
  const handrail = new Handrail({ timeoutMs: TIMEOUT_MS });
  const verdict = await ask(handrail, event, waitSeconds);
  const { outcome, heldAction, claimToken } = verdict;
  // Saying nothing leaves Claude Code's own permission prompts in force.
  if (outcome === 'ALLOW') return null;
  if (outcome !== 'CLAIMED' || !heldAction || !claimToken) throw new Error(whyNot(verdict, event));
  return { hookSpecificOutput: await letRun(handrail, event, heldAction, claimToken) };
}

/** Null when nobody can tell. The claim then lapses into UNKNOWN. */
const OUTCOMES: Partial<Record<string, (event: ToolEvent) => Outcome | null>> = {
  PostToolUse: ({ tool_response: result }) => ({ result }),
  PostToolUseFailure: ({ error = 'It failed.', is_interrupt: interrupted }) =>
    interrupted ? null : { error },
  PermissionDenied: ({ reason = '' }) => ({ error: `Claude Code did not run it. ${reason}`.trim() }),
};

/** Gives what to print for Claude Code, if anything. To stop the call, it throws the reason. */
export async function answerEvent(input: NodeJS.ReadableStream, waitSeconds: number): Promise<object | null> {
  const event = await readEvent(input);
  if (event.hook_event_name === 'PreToolUse') return beforeCall(event, waitSeconds);
  const outcomeOf = OUTCOMES[event.hook_event_name];
  if (!outcomeOf) throw new Error(`The hook does not handle the event "${event.hook_event_name}".`);
  const [claim, outcome] = [takeClaim(event), outcomeOf(event)];
  if (claim && outcome) {
    await new Handrail({ timeoutMs: TIMEOUT_MS })
      .complete(claim, outcome, TIMEOUT_MS)
      .catch((error: Error) => {
        throw new Error(
          `The call is over, but its outcome was not recorded. Do not repeat it. ${error.message}`,
        );
      });
  }
  return null;
}
