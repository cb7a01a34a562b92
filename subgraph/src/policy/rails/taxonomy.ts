import { refuse, type RefuseFinding } from '../verdict.ts';

export const unclassified = (tool: string): RefuseFinding =>
  refuse({
    rail: 'TAXONOMY',
    reason: 'UNCLASSIFIED_ACTION',
    summary: `${tool} has no category.`,
    advice: 'An owner has been asked to classify it; do not retry until then.',
    requested: { tool },
  });

export const unaccepted = (tool: string): RefuseFinding =>
  refuse({
    rail: 'TAXONOMY',
    reason: 'POLICY_REFUSED',
    summary: `${tool} is new, changed or gone since an owner last accepted its server's tools.`,
    advice: 'Do not retry until an owner has accepted it.',
    requested: { tool },
  });
