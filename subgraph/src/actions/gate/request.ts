import { actingAgent, type Reach } from '../../callers/caller.ts';
import type { HeldAction } from '../holds/held-action.entity.ts';
import { holdsMask } from '../holds/payload-checks.ts';
import type { Relay } from '../holds/relay.ts';
import { readDependencies } from '../holds/staleness.ts';
import { badInput } from '../../platform/errors.ts';
import { readInteger, readName, readOptionalName } from '../../platform/input.ts';
import { bytesIfLarge } from '../../platform/threads/payload-threads.ts';
import { checkedJson, forgetValue } from '../../policy/payload.ts';
import type { Dependency } from '../../policy/staleness.ts';
import type { Ask } from '../../policy/verdict.ts';
import { readContext } from '../../settings/call-context.ts';
import type { GateInput } from './gate.types.ts';
import { readSession, type Session } from './session.ts';
import type { SealDetails } from '../../record/history/details.ts';

const MAX_WAIT_SECONDS = 50;

/** An ask that has been checked for form. `run` is filled in once it has been looked up. */
export interface GateRequest extends Ask, Reach {
  agentId: string;
  runId: string | null;
  session: Session | null;
  key: string | null;
  waitSeconds: number;
  waitingFor: string | null;
  instructions: string | null;
  dependsOn: Dependency[];
  /** Handrail performs it, rather than the caller. */
  perform: boolean;
  /** Whether the caller named the agent, as a service key does, and so can name as many as it likes. */
  namesAgent: boolean;
  /** The payload's JSON, if it is large. Later steps use this, off the event loop, and do not walk the payload again. */
  largeJson: Buffer | null;
  payloadBytes: number;
  holdsMask: boolean;
  /** Whether its text claims a permission. It is null until that has been needed. */
  claimsPermission: boolean | null;
  /** Called when the ask has been stored, and begins to wait for a decision. */
  onWait?: () => void;
  /** Called during that wait, each time that the hold is found to be unfinished. */
  onHold?: (hold: HeldAction) => void;
  relay?: Relay;
  /** What the record will say of the call. It is set once the call has been judged. */
  sealDetails?: SealDetails;
}

export function readRequest(
  reach: Reach,
  input: GateInput,
  perform: boolean,
  agentId = actingAgent(reach, input.agentId),
): GateRequest {
  const checked = checkedJson(input.payload, 'payload');
  if ('problem' in checked) throw badInput(checked.problem);
  const runId = readOptionalName(input.runId, 'runId');
  const session = input.session ? readSession(agentId, input.session) : null;
  if (session && runId !== null)
    throw badInput('A session is a run of its own, so give session or runId, not both.');
  return {
    workspaceId: reach.workspaceId,
    agentId,
    tool: readName(input.tool, 'tool'),
    payload: input.payload,
    context: readContext(input.context),
    cost: readInteger(input.cost ?? 0, 'cost'),
    runId: session?.runId ?? runId,
    session,
    run: null,
    key: readOptionalName(input.idempotencyKey, 'idempotencyKey', 255),
    waitSeconds: readInteger(input.waitSeconds ?? 0, 'waitSeconds', 0, MAX_WAIT_SECONDS),
    waitingFor: readOptionalName(input.waitingFor, 'waitingFor')?.toLowerCase() ?? null,
    instructions: input.instructions ?? null,
    dependsOn: input.dependsOn ? readDependencies(input.dependsOn, 'dependsOn', 50) : [],
    perform,
    namesAgent: reach.agentId !== agentId,
    largeJson: bytesIfLarge(checked.json),
    payloadBytes: checked.bytes,
    holdsMask: holdsMask(checked.json),
    claimsPermission: null,
  };
}

/** Lets go of a large payload that has been stored, so that a long wait costs no memory. */
export function dropPayload(
  request: GateRequest,
  input: GateInput,
  onWait?: (payload: unknown) => void,
): void {
  // A session's call may have to begin again as a new ask, if another call uses the approval that it waited for.
  if (request.largeJson === null || request.session !== null) return;
  onWait?.(request.payload);
  forgetValue(input, request.payload, 1);
  Object.assign(request, { payload: null, largeJson: null, instructions: null });
}
