import {
  ActionCategory,
  RailId,
  type RefusalFilter,
  type CliRefusalRowFragment,
} from '../generated/graphql.ts';
import { send, type Send } from './api.ts';
import { choose } from './choices.ts';
import { REFUSALS } from './operations/refusals.ts';
import { table, type Report } from './output.ts';
import { andMore, readPages } from './pages.ts';

export interface RefusalOptions {
  agent?: string;
  rail?: string;
  category?: string;
  since?: string;
  group?: string;
  limit: number;
}

/** A row of the log. With `group`, it is the latest of many alike. */
export type Entry = CliRefusalRowFragment & { group?: { key: string; count: number } };

export const filterOf = ({ agent, rail, category, since, group }: RefusalOptions): RefusalFilter => ({
  agentId: agent?.trim(),
  rail: rail === undefined ? null : choose(RailId, rail, 'rail'),
  category: category === undefined ? null : choose(ActionCategory, category, 'category'),
  from: since,
  collapseKey: group,
});

/** Newest first. */
export const readEntries = (ask: Send, filter: RefusalFilter, limit: number) =>
  readPages<Entry>(limit, async (page) => {
    const { items, groups, nextCursor } = (await ask(REFUSALS, { filter, ...page })).refusals;
    const folded = groups.map(({ latest, collapseKey: key, count }) => ({
      ...latest,
      group: { key, count },
    }));
    return { items: [...items, ...folded].toSorted((a, b) => b.id.localeCompare(a.id)), nextCursor };
  });

export const cellsOf = ({ createdAt, outcome, reason, agentId, summary, group }: Entry) => [
  createdAt,
  outcome.padEnd('REFUSE'.length),
  reason,
  agentId,
  group ? `${summary} [latest of ${group.count}; group ${group.key}]` : summary,
];

export async function listRefusals(options: RefusalOptions): Promise<Report> {
  const found = await readEntries(send, filterOf(options), options.limit);
  const rows = table([['TIME', 'GATE', 'REASON', 'AGENT', 'SUMMARY'], ...found.items.map(cellsOf)]);
  return {
    json: found,
    text: found.items.length > 0 ? [...rows, ...andMore(found.more)] : ['No hold or refusal matches.'],
  };
}
