import type { Findings } from '@handrail/subgraph/record-proof';
import { EXIT } from '../client/exit.ts';
import type { Report } from '../client/output.ts';
import { oneLine } from '../terminal.ts';

function describe([name, { entries, problems, notes }]: [string, Findings]): string[] {
  const verdict = problems.length > 0 ? 'does NOT verify' : 'verifies';
  const details = [...problems.map(({ message }) => message), ...notes];
  return [
    `The ${name} ${verdict}. Entries checked: ${entries}.`,
    ...details.map((text) => `  ${oneLine(text)}`),
  ];
}

export function reportFindings(chains: Record<string, Findings>): Report {
  const ok = Object.values(chains).every(({ problems }) => problems.length === 0);
  return {
    json: { ok, ...chains },
    text: Object.entries(chains).flatMap(describe),
    exit: ok ? EXIT.ok : EXIT.differs,
  };
}
