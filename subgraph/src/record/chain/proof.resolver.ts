import { Arg, Ctx, Float, Mutation, Query, Resolver } from 'type-graphql';
import { OpenToKeys } from '../../callers/key-access.ts';
import type { Context } from '../../context.ts';
import { doc } from '../../platform/graphql/describe.ts';
import { DateTime } from '../../platform/graphql/scalars.ts';
import { OnSurfaces } from '../../platform/graphql/surfaces.ts';
import { RecordLines, RecordProof } from './proof.types.ts';

const FOR_AUDITORS = OnSurfaces({ CLI: 'runs' }, 'For an auditor or a log collector, with a service key.');

@Resolver()
export class ProofResolver {
  @OpenToKeys('SERVICE')
  @FOR_AUDITORS
  @Query(() => RecordProof, doc("The record's public keys, checkpoints and latest verification."))
  recordProof(@Ctx() { services, caller }: Context) {
    return services.proof.proof(caller);
  }

  @OpenToKeys('SERVICE')
  @FOR_AUDITORS
  @Query(() => RecordLines, doc('Up to 500 sealed entries, as `handrail audit export` prints them.'))
  recordLines(
    @Ctx() { services, caller }: Context,
    @Arg('after', () => Float, { ...doc("An entry's number."), defaultValue: 0 }) after: number,
    @Arg('installation', () => Boolean, { ...doc("Read the installation's chain."), defaultValue: false })
    installation: boolean,
  ) {
    return services.proof.lines(caller, after, installation);
  }

  @OpenToKeys('SERVICE')
  @FOR_AUDITORS
  @Mutation(
    () => DateTime,
    doc(
      'Verifies the record, and waits up to ten seconds for that. It is done once both verifications in `recordProof` began at or after the time returned.',
    ),
  )
  verifyRecord(@Ctx() { services, caller }: Context) {
    return services.proof.requestVerification(caller);
  }
}
