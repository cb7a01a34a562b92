import { Field, Int, ObjectType } from 'type-graphql';
import { SafetyActor } from '../../../callers/actor.type.ts';
import { doc, maybe } from '../../../platform/graphql/describe.ts';
import { whoMayApprove } from '../../../policy/approvals.ts';
import { standingOfTally, type Tally } from './tally.ts';

@ObjectType(doc('The approvals that one policy asks of a held action.'))
class ApprovalRequirement {
  @Field(() => String, maybe("The policy's name. Null when none covers it, and one approval is enough."))
  policyName!: string | null;
  @Field(() => Int, doc('How many people must approve.')) needed!: number;
  @Field(() => [SafetyActor], doc('Whose approvals of this version count.')) approvedBy!: SafetyActor[];
  @Field(() => [SafetyActor], doc('Who could add to the count now. Empty for a key.'))
  awaited!: SafetyActor[];
  @Field(() => Boolean, doc('False if too few people may approve, until an owner changes that.'))
  reachable!: boolean;
}

@ObjectType(doc('Where the approvals of a waiting action stand.'))
export class ApprovalStatus {
  @Field(() => [ApprovalRequirement], doc('One for each policy that covers it. All must be met.'))
  requirements!: ApprovalRequirement[];
  @Field(() => String, maybe('The name of a policy that forbids editing it.'))
  editsForbiddenBy!: string | null;
  @Field(() => Boolean, doc("Whether the caller's approval would count now.")) viewerMayApprove!: boolean;
  @Field(() => Boolean, doc('Whether the caller may edit it now.')) viewerMayEdit!: boolean;
  @Field(() => Boolean, doc("Whether the caller's approval is among those that count."))
  viewerHasApproved!: boolean;
}

/** `viewerId` is null for a key, which is not told who the workspace's approvers are. */
export function statusOf(tally: Tally, viewerId: string | null): ApprovalStatus {
  const standing = standingOfTally(tally);
  const people = (ids: string[]) => tally.approvers.filter(({ id }) => ids.includes(id));
  const hasViewer = (ids: string[]) => viewerId !== null && ids.includes(viewerId);
  return {
    requirements: standing.requirements.map(({ policy, needed, countedIds, awaitedIds, reachable }) => ({
      policyName: policy?.name ?? null,
      needed,
      approvedBy: people(countedIds),
      awaited: viewerId === null ? [] : people(awaitedIds.filter((id) => standing.awaitedIds.includes(id))),
      reachable,
    })),
    editsForbiddenBy: standing.forbidsEdits?.name ?? null,
    viewerMayApprove: hasViewer(whoMayApprove(standing)),
    viewerMayEdit: hasViewer(standing.entitledIds) && !standing.forbidsEdits,
    viewerHasApproved: standing.requirements.some(({ countedIds }) => hasViewer(countedIds)),
  };
}
