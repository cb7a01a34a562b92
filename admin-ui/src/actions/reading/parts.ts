import { graphql } from '../../generated/index.ts';
import type { FindingFragment } from '../../generated/graphql.ts';

graphql(`
  fragment Finding on ActionFinding {
    part
    category
    summary
    everyday
    decisive
    field
    start
    end
    permission {
      command
      tool
    }
  }
`);

/** One simple command or path, with everything that the gate found in it. */
export interface Part {
  text: string;
  isDecisive: boolean;
  findings: FindingFragment[];
}

export function partsOf(findings: readonly FindingFragment[]): Part[] {
  const parts = new Map<string, Part>();
  for (const finding of findings) {
    const key = JSON.stringify([finding.field, finding.start, finding.end, finding.part]);
    const part = parts.get(key) ?? { text: finding.part, isDecisive: false, findings: [] };
    part.findings.push(finding);
    part.isDecisive ||= finding.decisive;
    parts.set(key, part);
  }
  return [...parts.values()];
}

/** Where the parts that decided stand in one argument. */
export const decisiveSpans = (findings: readonly FindingFragment[], argument: string) =>
  findings.flatMap(({ decisive, field, start, end }) =>
    decisive && field === argument && start != null && end != null ? [{ start, end }] : [],
  );
