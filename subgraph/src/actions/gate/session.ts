import { Field, InputType } from 'type-graphql';
import { doc, maybe } from '../../platform/graphql/describe.ts';
import { storableText } from '../../platform/input.ts';
import { hashToken } from '../../platform/secrets/tokens.ts';
import { sessionRunId } from '../../settings/session-run-id.ts';

const MAX_PROJECT = 200;

@InputType(doc("A coding agent's session. Its first ask makes its run, and its holds are its own."))
export class GateSessionInput {
  @Field(() => String, doc("The agent's own id for the session, of 200 characters at most.")) id!: string;
  @Field(() => String, maybe("The project's name, which becomes the run's title.")) project?: string | null;
  @Field(() => String, maybe("The agent's own id for this tool call, if it has one.")) callId?: string | null;
}

export interface Session {
  runId: string;
  project: string | null;
  /** A hash of the call's id, since some models make ids that are thousands of characters long. */
  call: string | null;
}

export const readSession = (agentId: string, { id, project, callId }: GateSessionInput): Session => ({
  runId: sessionRunId(agentId, id, 'session.id'),
  project: storableText(project?.trim() ?? '', MAX_PROJECT) || null,
  call: callId ? hashToken(callId) : null,
});
