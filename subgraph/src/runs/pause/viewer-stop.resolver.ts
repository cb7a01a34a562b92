import { Ctx, FieldResolver, Resolver } from 'type-graphql';
import { SafetyViewer } from '../../access/people/member.type.ts';
import type { Context } from '../../context.ts';
import { maybe } from '../../platform/graphql/describe.ts';
import { Pause } from './pause.types.ts';

@Resolver(() => SafetyViewer)
export class ViewerStopResolver {
  @FieldResolver(
    () => Pause,
    maybe('Whether the platform is stopped, for an operator in any workspace or none. Null for anyone else.'),
  )
  platformStop(@Ctx() { services, person }: Context) {
    return services.pauseStatus.platformStop(person);
  }
}
