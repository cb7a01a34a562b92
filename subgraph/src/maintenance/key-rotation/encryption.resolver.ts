import { Ctx, Directive, Field, Int, Mutation, ObjectType, Query, Resolver } from 'type-graphql';
import type { Context } from '../../context.ts';
import { doc, maybe } from '../../platform/graphql/describe.ts';
import { HumanOnly } from '../../platform/graphql/directives.ts';
import { DateTime } from '../../platform/graphql/scalars.ts';
import { OnNoSurface, WHY } from '../../platform/graphql/surfaces.ts';

@ObjectType(doc('How far a rotation of the encryption key has got.'))
export class EncryptionStatus {
  @Field(() => Int, doc('Values that are still encrypted with an older key.')) outdatedValues!: number;
  @Field(() => DateTime, maybe('When re-encryption was asked for. Null when none is under way.'))
  requestedAt!: Date | null;
}

@Resolver()
export class EncryptionResolver {
  @Directive('@requiresRole(role: OPERATOR)')
  @OnNoSurface(WHY.needsOperator)
  @Query(
    () => EncryptionStatus,
    doc('How far a rotation of the encryption key has got, across all workspaces.'),
  )
  encryptionStatus(@Ctx() { services }: Context) {
    return services.keyRotation.status();
  }

  @HumanOnly('SECURITY_POSTURE', 'OPERATOR')
  @OnNoSurface(WHY.needsOperator)
  @Mutation(() => EncryptionStatus, doc('Has a worker move every encrypted value to the newest key.'))
  reencryptStoredValues(@Ctx() { services, person }: Context) {
    return services.keyRotation.request(person);
  }
}
