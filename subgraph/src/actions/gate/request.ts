import { actingAgent, type Reach } from '../../callers/caller.ts';
import { readDependencies } from '../holds/staleness.ts';
import { badInput } from '../../platform/errors.ts';
import { readInteger, readName, readOptionalName } from '../../platform/input.ts';
import { jsonProblem } from '../../policy/payload.ts';
import type { Dependency } from '../../policy/staleness.ts';
import type { Ask } from '../../policy/verdict.ts';
import { readContext } from '../../settings/call-context.ts';
import type { GateInput } from './gate.types.ts';
import { readSession, type Session } from './session.ts';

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
}

export function readRequest(
  reach: Reach,
  input: GateInput,
  perform: boolean,
  agentId = actingAgent(reach, input.agentId),
): GateRequest {
  const problem = jsonProblem(input.payload, 'payload');
  if (problem) throw badInput(problem);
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
  };
}
