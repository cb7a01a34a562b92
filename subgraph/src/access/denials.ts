import type { EscalationsService } from '../record/escalations/escalations.service.ts';
import { ApiError } from '../platform/errors.ts';
import type { SafetyRole } from '../platform/graphql/directives.ts';
import type { RefusalLog } from '../record/refusals/refusal-log.ts';
import type { Machine } from '../callers/caller.ts';
import type { Person } from '../callers/person.ts';

const AS_ACCESS_GRANT = { rail: 'LADDER', category: 'access.grant', outcome: 'REFUSE' } as const;

/** Records an attempt to do what the caller may not, and makes the error to answer it with. */
export class Denials {
  constructor(
    private readonly refusalLog: RefusalLog,
    private readonly escalations: EscalationsService,
  ) {}

  notHuman(
    { id, name, scope, workspaceId, agentId }: Machine,
    field: string,
    why: string,
    foldAs = field,
  ): ApiError {
    const summary = `The key "${name}"${agentId === null ? '' : ` of agent ${agentId}`} tried ${field}, which only a signed-in person may do.`;
    const requested = { field, keyId: id, scope };
    this.refusalLog.record({
      ...AS_ACCESS_GRANT,
      workspaceId,
      agentId,
      reason: 'NON_HUMAN_ACTOR',
      summary,
      requested,
      bounds: { humanOnly: why },
    });
    this.escalations.raise({
      workspaceId,
      agentId,
      kind: 'HUMAN_ONLY_ATTEMPT',
      foldKey: `${id} ${foldAs}`,
      tool: field,
      summary,
    });
    return new ApiError(
      'NON_HUMAN_ACTOR',
      `Only a signed-in person can call ${field}. This attempt has been recorded; do not retry it.`,
    );
  }

  lacksRole({ id, name, seat }: Person, field: string, role: SafetyRole): ApiError {
    const needed =
      role === 'OPERATOR' ? 'the operator' : role === 'MEMBER' ? 'a member' : `an ${role.toLowerCase()}`;
    if (seat) {
      this.refusalLog.record({
        ...AS_ACCESS_GRANT,
        workspaceId: seat.workspace.id,
        reason: 'POLICY_REFUSED',
        summary: `${name} tried ${field}, which needs ${needed}.`,
        requested: { field, personId: id, role: seat.role },
        bounds: { role },
      });
    }
    return new ApiError(
      'FORBIDDEN',
      `Only ${needed} can call ${field}. Ask one to do it${role === 'OPERATOR' ? '' : ', or to change your role'}.`,
    );
  }
}
