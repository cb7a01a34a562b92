import type { Content } from './lines.ts';

export const FAULTS = ['ALTERED', 'REMOVED', 'INSERTED', 'REORDERED', 'UNSIGNED'] as const;
export type Fault = (typeof FAULTS)[number];

export interface Problem {
  fault: Fault;
  /** Null for a row that has no place in the chain. */
  sequence: number | null;
  rowId: string | null;
  message: string;
}

export interface Findings {
  entries: number;
  /** The earliest come first. */
  problems: Problem[];
  /** What the chain says happened to it: an upgrade, pruning, a new key or a restore. */
  notes: string[];
}

export const MOST_PROBLEMS = 20;

interface Row {
  kind: string;
  content: Partial<Content> | null;
}

/** Makes a problem whose message names the entry, and its row if that is known. */
export function problem(fault: Fault, sequence: number | null, what: string, row?: Row): Problem {
  const rowId = typeof row?.content?.id === 'string' ? row.content.id : null;
  const kind = String(row?.kind).toLowerCase().replaceAll('_', ' ');
  const described = rowId ? ` (${kind} ${rowId} of ${row?.content?.createdAt})` : '';
  const subject = sequence === null ? 'A row' : `Entry ${sequence}`;
  return { fault, sequence, rowId, message: `${subject}${described} ${what}` };
}

export const earliestFirst = (problems: Problem[]): Problem[] =>
  problems
    .toSorted((a, b) => (a.sequence ?? Number.MAX_VALUE) - (b.sequence ?? Number.MAX_VALUE))
    .slice(0, MOST_PROBLEMS);
