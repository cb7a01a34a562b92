import { Arg, Ctx, ID, Mutation, Query, Resolver } from 'type-graphql';
import type { Context } from '../../context.ts';
import { doc, OPTIONAL } from '../../platform/graphql/describe.ts';
import { OwnersOnly } from '../../platform/graphql/directives.ts';
import { OnNoSurface, WHY } from '../../platform/graphql/surfaces.ts';
import type { KeyScope } from '../../callers/caller.ts';
import { GateKey, IssuedKey, KeyScopeEnum } from './gate-key.entity.ts';

@Resolver()
export class KeysResolver {
  @OnNoSurface(WHY.aboutPeople)
  @Query(() => [GateKey], doc("The workspace's keys, or those of one agent or one issuer, newest first."))
  gateKeys(
    @Ctx() { services, person }: Context,
    @Arg('agentId', () => ID, OPTIONAL) agentId?: string | null,
    @Arg('issuedById', () => ID, OPTIONAL) issuedById?: string | null,
  ) {
    return services.keys.list(person, agentId, issuedById);
  }

  @OwnersOnly()
  @OnNoSurface(WHY.carriesSecret)
  @Mutation(() => IssuedKey, doc('Makes a key. An AGENT key names its agent, and registers it if it is new.'))
  issueGateKey(
    @Ctx() { services, person }: Context,
    @Arg('label', () => String) label: string,
    @Arg('scope', () => KeyScopeEnum) scope: KeyScope,
    @Arg('agentId', () => ID, OPTIONAL) agentId?: string | null,
  ) {
    return services.keys.issue(person, { label, scope, agentId });
  }

  @OwnersOnly()
  @OnNoSurface(WHY.changesAccess)
  @Mutation(() => Boolean, doc('Ends a key at once, and closes its sockets.'))
  revokeGateKey(@Ctx() { services, person }: Context, @Arg('id', () => ID) id: string) {
    return services.keys.revoke(person, id);
  }
}
