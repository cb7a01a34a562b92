import type { GraphQLResolveInfo } from 'graphql';
import { ApiError } from '../../platform/errors.ts';
import type { HeldAction } from './held-action.entity.ts';
import { MAX_PAGE_BYTES } from './held-actions.service.ts';

/** The count is keyed by the execution's variables object, which is new for each request and each subscription event. */
const bytesAsked = new WeakMap<object, Map<string, number>>();

/** A query can also reach holds through refusals, receipts and aliases, so the size limit applies to the whole answer. */
export function fitsBudget(
  hold: Pick<HeldAction, 'contentBytes'>,
  { variableValues, fieldName }: GraphQLResolveInfo,
): boolean {
  const byField = bytesAsked.get(variableValues) ?? new Map<string, number>();
  const spent = byField.get(fieldName) ?? 0;
  bytesAsked.set(variableValues, byField.set(fieldName, spent + hold.contentBytes));
  return spent === 0 || spent + hold.contentBytes <= MAX_PAGE_BYTES;
}

export function spendBudget(hold: Pick<HeldAction, 'contentBytes'>, info: GraphQLResolveInfo): void {
  if (!fitsBudget(hold, info)) {
    throw new ApiError(
      'LIMIT_EXCEEDED',
      'This answer would pass the limit of 32 MiB. Ask for fewer held actions at a time.',
    );
  }
}
