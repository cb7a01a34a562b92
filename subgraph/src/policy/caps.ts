import type { Category } from './categories.ts';
import type { Cap, CapPeriod } from './settings.ts';
import { refuse, type Charge, type RefuseFinding } from './verdict.ts';

export const capCovers = (cap: Cap, agentId: string, categories: readonly Category[]): boolean =>
  (cap.agentId === null || cap.agentId === agentId) &&
  (cap.category === null || categories.includes(cap.category));

export function chargesFor(
  caps: readonly Cap[],
  agentId: string,
  categories: readonly Category[],
  cost: number,
): Charge[] {
  if (caps.length === 0) return [];
  // A metered call may cost 0 until it is settled. It still meets the credit caps, so that it stops once one is passed.
  const spendsCredits = cost > 0 || categories.includes('spend.metered');
  return caps
    .filter((cap) => (cap.unit === 'CALLS' || spendsCredits) && capCovers(cap, agentId, categories))
    .map((cap) => ({ cap, amount: cap.unit === 'CALLS' ? 1 : cost }));
}

export function periodStart(period: CapPeriod, now: Date): Date {
  return new Date(Date.UTC(now.getUTCFullYear(), now.getUTCMonth(), period === 'DAY' ? now.getUTCDate() : 1));
}

export function periodEnd(period: CapPeriod, now: Date): Date {
  const end = periodStart(period, now);
  if (period === 'DAY') end.setUTCDate(end.getUTCDate() + 1);
  else end.setUTCMonth(end.getUTCMonth() + 1);
  return end;
}

/** `used` is null when the amount alone is more than the cap. */
export function capRefusal({ cap, amount }: Charge, used: number | null): RefuseFinding {
  const unit = cap.unit.toLowerCase();
  const daily = cap.period === 'DAY';
  const which = `${cap.agentId === null ? "workspace's" : "agent's"} ${daily ? 'daily' : 'monthly'} cap`;
  return refuse({
    rail: 'CAPS',
    reason: 'CAP_REACHED',
    summary: `This would pass the ${which} of ${cap.limit} ${unit}${used === null ? '' : ` (${used} used)`}.`,
    advice:
      used === null
        ? 'Do not retry unless an owner raises the cap.'
        : `Wait for the next UTC ${daily ? 'day' : 'month'}, or for an owner to raise the cap.`,
    requested: { [unit]: amount },
    bounds: {
      capId: cap.id,
      limit: cap.limit,
      unit: cap.unit,
      period: cap.period,
      ...(used !== null && { used }),
    },
  });
}
