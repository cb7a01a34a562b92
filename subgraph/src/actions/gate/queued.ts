import type { Verdict, HoldFinding } from '../../policy/verdict.ts';

/** How an allowed action is stored while it waits for a queue's worker. */
export const onAuto = (tool: string, { deciding, classification }: Verdict): HoldFinding => ({
  outcome: 'HOLD',
  rail: 'LADDER',
  reason: 'RUNG_HELD',
  rung: 'AUTO',
  category: deciding?.category ?? classification!.categories[0]!,
  summary: `${tool} needs no approval, and was put on its queue for a worker.`,
  advice: '',
});
