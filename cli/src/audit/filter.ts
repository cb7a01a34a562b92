import { digestOf, type Entry, type Line, type Omitted } from '@handrail/subgraph/record-proof';

export interface Filter {
  since?: string;
  until?: string;
  agent?: string;
}

/** A change of key is always kept, because the checkpoints after it cannot be checked without it. */
const matches = ({ since, until, agent }: Filter, { kind, content }: Entry) =>
  kind === 'KEY_CHANGED' ||
  ((!since || content.createdAt >= since) &&
    (!until || content.createdAt <= until) &&
    (!agent || content.agentId === agent));

/**
 * Returns a function that gives the lines to print in place of each line. Between a printed entry and its checkpoint,
 * the entries that do not match leave their digests, so that the signature can still be checked.
 */
export function filterLines(filter: Filter): (line: Line) => Line[] {
  if (!filter.since && !filter.until && !filter.agent) return (line) => [line];
  let awaitsSignature = false;
  let omitted: Omitted | undefined;
  return (line) => {
    if (line.type === 'entry' && !matches(filter, line)) {
      if (awaitsSignature) {
        omitted ??= { type: 'omitted', chain: line.chain, from: line.sequence, digests: [] };
        omitted.digests.push(digestOf(line));
      }
      return [];
    }
    if (line.type !== 'entry' && !awaitsSignature) return [];
    const lines = omitted ? [omitted, line] : [line];
    [omitted, awaitsSignature] = [undefined, line.type === 'entry'];
    return lines;
  };
}
