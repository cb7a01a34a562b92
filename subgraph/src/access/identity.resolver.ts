import { Arg, Ctx, Field, FieldResolver, ID, ObjectType, Query, Resolver, Root } from 'type-graphql';
import { OpenToAnyKey } from '../callers/key-access.ts';
import type { Context } from '../context.ts';
import { badInput, storeUnavailable } from '../platform/errors.ts';
import { doc, maybe } from '../platform/graphql/describe.ts';
import { HUMAN_ONLY_REASONS, type SafetyRole } from '../platform/graphql/directives.ts';
import { DateTime } from '../platform/graphql/scalars.ts';
import { OnNoSurface, OnSurfaces } from '../platform/graphql/surfaces.ts';
import type { KeyScope } from '../callers/caller.ts';
import { KeyScopeEnum } from './keys/gate-key.entity.ts';
import { SafetyViewer } from './people/member.type.ts';
import { RoleEnum } from '../callers/workspace.entity.ts';

const COORDINATE = /^\w{1,100}\.\w{1,100}$/;

@ObjectType(doc('What a key can learn about itself.'))
class CurrentGateKey {
  @Field(() => String, doc('The label that an owner gave it.')) label!: string;
  @Field(() => KeyScopeEnum, doc('What it may do.')) scope!: KeyScope;
  @Field(() => ID, maybe('The agent that an agent key belongs to.')) agentId!: string | null;
  @Field(() => ID, doc('The workspace that it belongs to.')) workspaceId!: string;
  @Field(() => String, doc('The address at which people open this Handrail.')) publicUrl!: string;
}

@Resolver(() => CurrentGateKey)
export class IdentityResolver {
  @OpenToAnyKey()
  @OnSurfaces({ CLI: 'runs' }, 'Says whose a key is, and never the key itself.')
  @Query(() => CurrentGateKey, maybe('The key that sent this request. Null for a signed-in person.'))
  currentGateKey(@Ctx() { services, caller }: Context): CurrentGateKey | null {
    if (caller.kind !== 'key') return null;
    const { name: label, scope, agentId, workspaceId } = caller;
    return { label, scope, agentId, workspaceId, publicUrl: services.platform.config.publicUrl };
  }

  @FieldResolver(() => DateTime, maybe("When the hook of this key's agent was last heard from."))
  hookSeenAt(@Root() key: CurrentGateKey, @Ctx() { services }: Context) {
    return services.agents.hookSeenAt(key);
  }

  // A key reaches this field only to be refused, so that the attempt is recorded under the other subgraph's field.
  @OpenToAnyKey()
  @OnNoSurface("For another subgraph's @humanOnly guard.")
  @Query(
    () => SafetyViewer,
    doc(
      "For another subgraph's human-only field: answers only a signed-in person with the role. A key gets NON_HUMAN_ACTOR, and the attempt is recorded.",
    ),
  )
  verifyHumanActor(
    @Ctx() { services, caller }: Context,
    @Arg('field', () => String, doc('The guarded field, such as Mutation.deleteAgent.')) field: string,
    @Arg('reason', () => String, doc('Its HumanOnlyReason, such as DELETES_DATA.')) reason: string,
    @Arg('role', () => RoleEnum, { ...doc('The least role that may call it.'), defaultValue: 'MEMBER' })
    role: SafetyRole,
  ): SafetyViewer {
    if (!COORDINATE.test(field)) throw badInput('field must look like Mutation.deleteAgent.');
    if (!HUMAN_ONLY_REASONS.some((known) => known === reason))
      throw badInput(`reason must be one of: ${HUMAN_ONLY_REASONS.join(', ')}.`);
    // The caller chooses the field's name, so a key's attempts fold into one escalation and cannot fill the inbox.
    if (caller.kind === 'key') throw services.denials.notHuman(caller, field, reason, 'another subgraph');
    // In safe mode a person is recognised from memory, and may have been removed since.
    if (services.platform.safeMode.active) throw storeUnavailable();
    if (!caller.holds(role)) throw services.denials.lacksRole(caller, field, role);
    const { id, name, email, isOperator, seat, seats } = caller;
    return { id, name, email, isOperator, ...seat, memberships: seats };
  }
}
