import { TROUBLE_WORDS, type StoreTrouble } from '../../platform/store-trouble.ts';
import { isRead } from '../../policy/categories.ts';
import { isPermitted, refuse, type RefuseFinding, type Verdict } from '../../policy/verdict.ts';

export const storeRefusal = (trouble: StoreTrouble | null): RefuseFinding =>
  refuse({
    rail: 'LADDER',
    reason: 'SAFE_MODE',
    summary: `Handrail is in safe mode: its database ${TROUBLE_WORDS[trouble ?? 'UNREACHABLE']}, so this could not be checked or stored.`,
    advice: 'Do not perform it; retry in a minute.',
  });

/** A read that no rail opposes, and that uses up nothing. It is all that goes ahead in safe mode. */
export function isFreeRead(verdict: Verdict): boolean {
  const { decisive, classification, categories, charges, cost } = verdict;
  const isFree = cost === 0 && charges.length === 0 && !isPermitted(verdict);
  return !decisive && isFree && Boolean(classification) && categories.every(isRead);
}
